"""A house rule that uses each standard module that the browser's runtime promises to authors."""

from importlib import import_module

from py_rules.authoring import Ruleset

# By module, an expression that is true if `m` works. Many import more only as they run.
USES = {
    "__future__": "m.annotations.optional",
    "abc": "m.ABCMeta('A', (), {})",
    "argparse": "'usage' in m.ArgumentParser('x', description='y').format_help()",
    "array": "sum(m.array('i', [1, 2])) == 3",
    "base64": "m.b64encode(b'a') == b'YQ=='",
    "bisect": "m.bisect([1, 3], 2) == 1",
    "calendar": "'January' in m.month(2024, 1)",
    "cmath": "m.sqrt(-1) == 1j",
    "collections": "m.Counter('aab').most_common(1) == [m.namedtuple('P', 'a b')('a', 2)]",
    "configparser": "(c := m.ConfigParser()).read_string('[a]\\nb=1') or c.getint('a', 'b') == 1",
    "contextlib": "m.ExitStack().enter_context(m.nullcontext(1))",
    "copy": "m.deepcopy([[1]]) == [[1]]",
    "csv": "list(m.DictReader(['a', '1'])) == [{'a': '1'}]",
    "dataclasses": "m.asdict(m.make_dataclass('D', [('a', int)], frozen=True)(1)) == {'a': 1}",
    "datetime": "m.datetime.strptime('2024-02-29', '%Y-%m-%d').strftime('%A') == 'Thursday'",
    "decimal": "f'{m.Decimal(1) / 8:.2f}' == '0.12'",
    "difflib": "m.get_close_matches('pn', ['pin']) == ['pin']",
    "enum": "m.IntEnum('E', 'a b').b == 2",
    "fnmatch": "m.fnmatch('orc', 'o*')",
    "fractions": "m.Fraction('1/3') * 3 == 1",
    "functools": "m.singledispatch(m.cache(abs))(-1) == 1",
    "graphlib": "list(m.TopologicalSorter({1: [2]}).static_order()) == [2, 1]",
    "hashlib": "m.sha256(b'').hexdigest().startswith('e3b0') and m.md5(b'').hexdigest()",
    "heapq": "m.nsmallest(1, [2, 1]) == [1]",
    "hmac": "len(m.new(b'k', b'm', 'sha256').digest()) == 32",
    "html": "m.unescape('&eacute;') == 'é'",
    "importlib.resources": "callable(m.files)",
    "io": "m.StringIO('a').read() == 'a'",
    "itertools": "len(list(m.product('ab', repeat=2))) == 4",
    "json": "m.loads(m.dumps([1], indent=1)) == [1]",
    "logging": "m.getLogger('x').debug('y') is None",
    "math": "m.comb(4, 2) == 6",
    "numbers": "isinstance(1, m.Real)",
    "operator": "m.itemgetter(0)([1])",
    "pathlib": "m.Path(__file__).read_text('utf-8')",
    "pickle": "m.loads(m.dumps([1])) == [1]",
    "pkgutil": "m.resolve_name('math:pi') > 3",
    "pprint": "m.pformat({'a': 1}) == \"{'a': 1}\"",
    "queue": "(q := m.Queue()).put(1) or q.get_nowait()",
    "random": "m.Random('seed').choices([1], [1]) == [1]",
    "re": "m.sub(r'(\\d)d', r'\\1', '2d6') == '26'",
    "secrets": "m.randbelow(1) == 0",
    "shlex": "m.split('a \"b c\"') == ['a', 'b c']",
    "statistics": "m.stdev([1, 3, 5]) == 2 and m.NormalDist().cdf(0) == 0.5",
    "string": "m.Template('$a').substitute(a=1) == '1'",
    "struct": "m.pack('B', 1) == bytes([1])",
    "textwrap": "m.wrap('a b', 1) == ['a', 'b']",
    "time": "m.strptime('2024', '%Y').tm_year == 2024",
    "timeit": "m.timeit('1', number=1) >= 0",
    "tomllib": "m.loads('a = 2024-02-29')['a'].day == 29",
    "types": "m.SimpleNamespace(a=1).a",
    "typing": "m.get_type_hints(m.NamedTuple('N', [('a', 'int')])) == {'a': int}",
    "unicodedata": "m.name('a') == 'LATIN SMALL LETTER A'",
    "uuid": "m.uuid4().version == 4 and m.uuid5(m.NAMESPACE_DNS, 'a')",
    "warnings": "m.formatwarning('a', UserWarning, 'f', 1)",
    "weakref": "len(m.WeakSet()) == 0",
}


def _faults():
    for name, use in USES.items():
        try:
            if not eval(use, {"m": import_module(name), "__file__": __file__}):  # noqa: S307
                yield name
        except Exception as error:  # noqa: BLE001 (each fault is reported)
            yield f"{name}: {error}"


assert not (faults := list(_faults())), faults
Ruleset("standard", "Every module works", base="adnd-revised")

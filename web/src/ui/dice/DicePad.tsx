import { useState } from "preact/hooks";

const MOST_KEYS = 20;
const DIGITS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

export const hasPad = (sides: number): boolean => sides <= MOST_KEYS || sides === 100;

interface Props {
  sides: number;
  onFace: (face: number) => void;
}

/** A key for each face of a die. Percentile dice have a set of keys each. */
export function DicePad({ sides, onFace }: Props) {
  if (sides === 100) return <PercentilePad onFace={onFace} />;
  if (!hasPad(sides)) return null;
  const faces = Array.from({ length: sides }, (_, index) => index + 1);
  return <Keys label={`d${sides}`} faces={faces} onPress={onFace} />;
}

function PercentilePad({ onFace }: Pick<Props, "onFace">) {
  const [{ tens, units }, setHalf] = useState<{ tens?: number; units?: number }>({});

  function press(tens: number | undefined, units: number | undefined) {
    if (tens === undefined || units === undefined) return setHalf({ tens, units });
    setHalf({});
    onFace(tens + units || 100);
  }

  return (
    <div class="percentile">
      <Keys
        label="Tens"
        faces={DIGITS.map((digit) => 10 * digit)}
        width={2}
        pressed={tens}
        onPress={(face) => press(face, units)}
      />
      <Keys label="Units" faces={DIGITS} pressed={units} onPress={(face) => press(tens, face)} />
    </div>
  );
}

interface KeysProps {
  label: string;
  faces: number[];
  /** The number of digits on each key. */
  width?: number;
  pressed?: number | undefined;
  onPress: (face: number) => void;
}

/** The keys never take the focus, since a keyboard types in the box beside them. */
function Keys({ label, faces, width = 1, pressed, onPress }: KeysProps) {
  return (
    <fieldset class="keys" aria-label={label} data-count={faces.length}>
      {faces.map((face) => (
        <button
          key={face}
          type="button"
          tabIndex={-1}
          aria-pressed={pressed === undefined ? undefined : face === pressed}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => onPress(face)}
        >
          {String(face).padStart(width, "0")}
        </button>
      ))}
    </fieldset>
  );
}

import { fire } from "./hooks.js";
import { change, listen, me, world } from "./network.js";
import { collection, insist, only, randomId, strict } from "./strict.js";
import { users } from "./users.js";

const ALLOWED_TAGS =
  "b, button, caption, details, header, li, ol, p, section, small, span, summary, table, tbody, td, tr";

function parse(content) {
  const template = document.createElement("template");
  template.innerHTML = content;
  for (const element of template.content.querySelectorAll("*")) {
    insist(element.matches(ALLOWED_TAGS), `<${element.localName}> in chat`);
    for (const { name } of element.attributes)
      insist(/^(class|type|data-.*)$/.test(name), `the attribute ${name} in chat`);
  }
  const texts = document.createTreeWalker(template.content, NodeFilter.SHOW_TEXT);
  while (texts.nextNode())
    insist(!/\[\[.*]]|@\w+\[.*]/.test(texts.currentNode.data), "text that chat would make a link");
  return template.content;
}

function message(id) {
  const data = world.documents.ChatMessage[id];
  return strict("ChatMessage", {
    id,
    content: data.content,
    author: users.get(data.author),
    getFlag: (scope, key) => data.flags?.[scope]?.[key],
    update(changes) {
      only("ChatMessage.update", changes, "content");
      return change("update", "ChatMessage", id, changes);
    },
    delete: () => change("delete", "ChatMessage", id),
  });
}

export const messages = collection("game.messages", () =>
  Object.keys(world.documents.ChatMessage).map(message),
);

export const ChatMessage = strict("ChatMessage class", {
  create(data) {
    only("ChatMessage.create", data, "content", "speaker", "flags", "whisper");
    for (const user of data.whisper) insist(users.get(user), `${user} is no user to whisper to`);
    return change("create", "ChatMessage", `m${randomId()}`, { ...data, author: me });
  },
});

/** Every client is sent a whisper, but only its recipients and its author are shown it. */
function isShown({ id }) {
  const { whisper = [], author } = world.documents.ChatMessage[id];
  return whisper.length === 0 || [author, ...whisper].includes(me);
}

export function drawChat() {
  const items = messages.filter(isShown).map((each) => {
    const item = document.createElement("li");
    item.append(parse(each.content));
    fire("renderChatMessageHTML", each, item, {});
    return item;
  });
  document.querySelector("aside > ol").replaceChildren(...items);
}

listen("change", ({ kind }) => kind === "ChatMessage" && drawChat());

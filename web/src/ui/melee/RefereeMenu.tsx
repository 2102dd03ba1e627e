import type { ComponentChildren } from "preact";
import { Dialog } from "../Dialog";
import { RefereeBar } from "../referee/RefereeBar";

/** The referee's rarer tools. */
export function RefereeMenu(props: { onClose: () => void; children: ComponentChildren }) {
  return (
    <Dialog title="Menu" onClose={props.onClose}>
      <div class="dialog-body">
        <RefereeBar onDone={props.onClose}>{props.children}</RefereeBar>
        <small>For conditions and a sheet, tap the fighter and then More.</small>
      </div>
    </Dialog>
  );
}

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { useApp } from "./context";
import { RuleNotices } from "./house/PageRules";
import { Failed } from "./Loading";
import { ExportAll } from "./saved/ExportAll";

/** Something that the host puts forward, away from any bout. */
export interface Offer {
  text: string;
  label: string;
  run: () => void;
}

export const OfferContext = createContext<Offer | undefined>(undefined);

/** What the user should know, on whichever screen is up. */
export function Notices() {
  const { store, contest, isMissing } = useApp();
  const offer = useContext(OfferContext);
  return (
    <>
      <Failed />
      <RuleNotices />
      {store.isFailing && (
        <div class="problem banner">
          <p role="alert">
            This browser's storage is full or blocked, so a reload would lose the latest changes.
            {store.isUnavailable && " What was saved before cannot be read just now."}
          </p>
          <ExportAll />
        </div>
      )}
      {isMissing && (
        <p class="notice kept" role="status">
          That fight is not saved in this browser. To send one to someone, use Share or export in
          its menu.
        </p>
      )}
      {contest?.isCopy && (
        <p class="notice kept" role="status">
          Another tab changed this at the same moment. Both are under Saved, and this is the copy.
        </p>
      )}
      {offer && !contest && !store.isFailing && (
        <div class="notice kept banner">
          <p role="status">{offer.text}</p>
          <button type="button" class="chip" onClick={offer.run}>
            {offer.label}
          </button>
        </div>
      )}
    </>
  );
}

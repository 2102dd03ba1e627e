import { useLayoutEffect } from "preact/hooks";
import type { AppState } from "../storage/appState";
import { ContestScreen } from "./ContestScreen";
import { CribScreen } from "./CribScreen";
import { AppProvider, GameProvider, useChanges } from "./context";
import { ImportListener, type Link } from "./importing/ImportListener";
import { Loading, LoadingRules, Waiting } from "./Loading";
import { LabScreen } from "./lab/LabScreen";
import { type Offer, OfferContext } from "./Notices";
import { RosterScreen } from "./roster/RosterScreen";
import { SavedScreen } from "./saved/SavedScreen";
import { SetupScreen } from "./setup/SetupScreen";
import { TableRulesScreen } from "./table/TableRulesScreen";
import { UnsavedRules } from "./table/UnsavedRules";
import { useTableRules } from "./table/useTableRules";
import { PreferencesContext } from "./usePreference";

interface Props {
  app: AppState;
  element: HTMLElement;
  offer: Offer | undefined;
  link: Link | undefined;
  onDrawn: () => void;
}

const SCREENS = {
  setup: SetupScreen,
  saved: SavedScreen,
  roster: RosterScreen,
  lab: LabScreen,
  crib: CribScreen,
  "table-rules": TableRulesScreen,
  bout: ContestScreen,
  melee: ContestScreen,
  tournament: ContestScreen,
};

/** Each screen opens at its top, wherever the last one was scrolled to. */
function scrollTo(marker: Element | null): void {
  if (marker && marker.getBoundingClientRect().top < 0) marker.scrollIntoView();
}

export function App({ app, element, offer, link, onDrawn }: Props) {
  useChanges(app);
  useLayoutEffect(onDrawn);
  const { screen, match } = app.place;
  const { ruleset } = app;
  const options = app.tableRules.addedTo(ruleset, app.setups.draft(ruleset).options);
  const tableRules = useTableRules(app.tableRules, ruleset)?.result;
  const Screen = SCREENS[screen];
  return (
    <AppProvider value={app}>
      <PreferencesContext.Provider value={app.preferences}>
        <OfferContext.Provider value={offer}>
          <GameProvider value={{ describe: app.python.describe, ruleset, options, tableRules }}>
            <div key={`${screen} ${match}`} ref={scrollTo} />
            <Loading />
            <Waiting />
            {app.awaitsRuleset && !app.contest ? <LoadingRules /> : app.hasSetups && <Screen />}
            <UnsavedRules />
            <ImportListener element={element} link={link} />
          </GameProvider>
        </OfferContext.Provider>
      </PreferencesContext.Provider>
    </AppProvider>
  );
}

import { useLayoutEffect } from "preact/hooks";
import type { Desk } from "../keeping/desk";
import { rulesetNamed } from "../runtime/catalogue";
import { CribScreen } from "./CribScreen";
import { DeskProvider, GameProvider, useChanges } from "./context";
import { Arrivals, type Link } from "./importing/Arrivals";
import { Loading } from "./Loading";
import { LabScreen } from "./lab/LabScreen";
import { type Offer, OfferContext } from "./Notices";
import { RosterScreen } from "./roster/RosterScreen";
import { SavedScreen } from "./saved/SavedScreen";
import { SetupScreen } from "./setup/SetupScreen";
import { TableScreen } from "./TableScreen";

interface Props {
  desk: Desk;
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
  bout: TableScreen,
  tournament: TableScreen,
};

/** Each screen opens at its top, wherever the last one was scrolled to. */
function scrollTo(marker: Element | null): void {
  if (marker && marker.getBoundingClientRect().top < 0) marker.scrollIntoView();
}

export function App({ desk, element, offer, link, onDrawn }: Props) {
  useChanges(desk);
  useLayoutEffect(onDrawn);
  const { screen, match } = desk.place;
  const ruleset = rulesetNamed(desk.place.ruleset);
  const { options } = desk.setups.draft(ruleset);
  const Screen = SCREENS[screen];
  return (
    <DeskProvider value={desk}>
      <OfferContext.Provider value={offer}>
        <GameProvider value={{ describe: desk.python.describe, ruleset, options }}>
          <div key={`${screen} ${match}`} ref={scrollTo} />
          <Loading />
          {desk.hasSetups && <Screen />}
          <Arrivals element={element} link={link} />
        </GameProvider>
      </OfferContext.Provider>
    </DeskProvider>
  );
}

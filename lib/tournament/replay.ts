import { CAPTAINCY, type Happening, type HappeningEvent, type SeriesEvent } from './happening';
import { applyEvent, NEW_SERIES, type Series } from './series';

/** The series that these lines of a match's log lead to. Leave the later lines out to get it as it stood earlier. */
export function seriesFrom(log: Happening[]): Series {
  return log.reduce(
    (series, { event, at }) => (isOfSeries(event) ? applyEvent(series, event, at) : series),
    NEW_SERIES,
  );
}

/** A match's log holds nothing but its series' events and these notes. */
function isOfSeries(event: HappeningEvent): event is SeriesEvent {
  return event.type !== 'scheduled' && event.type !== 'featured' && !CAPTAINCY.includes(event.type);
}

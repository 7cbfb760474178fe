import { useEffect, useState } from 'preact/hooks';
import { dateOf } from '../history/days';
import { visible } from '../ui/visible';

/** No event tells of midnight or of a new time zone, and a long timer is late once the phone has slept. */
const CHECK_MS = 1000;

const reading = (): string => `${dateOf(new Date())} ${new Date().getTimezoneOffset()}`;

/** The date where the player is. It draws the page again when that or the time zone changes. */
export function useToday(): string {
  const [, setReading] = useState(reading);
  const isVisible = visible.value;
  useEffect(() => {
    const timer = isVisible ? setInterval(() => setReading(reading()), CHECK_MS) : undefined;
    return () => clearInterval(timer);
  }, [isVisible]);
  return dateOf(new Date());
}

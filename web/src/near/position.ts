import { Refusal } from '../protocol/api';
import type { Position } from '../protocol/types';

export const canLocate = window.isSecureContext && 'geolocation' in navigator;

/** One reading. Nothing here ever watches the position. */
export function locate(): Promise<Position> {
  return new Promise((resolve, reject) => {
    if (!canLocate) return reject(new Refusal('needs_https'));
    navigator.geolocation.getCurrentPosition(
      ({ coords: { latitude, longitude, accuracy } }) => resolve({ latitude, longitude, accuracy }),
      ({ code, PERMISSION_DENIED }) =>
        reject(new Refusal(code === PERMISSION_DENIED ? 'location_denied' : 'no_position')),
      { enableHighAccuracy: true, timeout: 15_000, maximumAge: 0 },
    );
  });
}

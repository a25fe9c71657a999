import { pick, type Pair } from '../texts/define';

const TITLES: Record<string, Pair> = { a: ['杠上五梅花', 'Plum Blossom Master'], b: ['常客', 'Regular'] };

export const titleName = (id = '') => (Object.keys(TITLES).includes(id) ? pick(TITLES[id]) : '');

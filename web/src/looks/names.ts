import type { Look } from '../protocol/types';
import { byId, pick, texts } from '../texts/define';
import { titleName } from './titles';

export const kindName = texts({
  frame: ['头像框', 'Frame'],
  back: ['牌背', 'Tile back'],
  cloth: ['桌布', 'Cloth'],
  title: ['称号', 'Title'],
});

const NAMES = {
  frame: byId({
    bamboo: ['翠竹', 'Bamboo'],
    jade: ['玉环', 'Jade'],
    gold: ['鎏金', 'Gold'],
    plum: ['梅花', 'Plum'],
    flame: ['火焰', 'Flame'],
    cloud: ['祥云', 'Cloud'],
  }),
  back: byId({
    jade: ['碧玉', 'Jade'],
    indigo: ['靛蓝', 'Indigo'],
    crimson: ['朱红', 'Crimson'],
    amber: ['琥珀', 'Amber'],
    plum: ['紫梅', 'Plum'],
    ink: ['墨月', 'Ink'],
  }),
  cloth: byId({
    ocean: ['海蓝', 'Ocean'],
    wine: ['酒红', 'Wine'],
    slate: ['青石', 'Slate'],
    bamboo: ['竹席', 'Bamboo'],
    dusk: ['晚霞', 'Dusk'],
    lake: ['湖光', 'Lake'],
  }),
  title: titleName,
};

export function lookName({ kind, id }: Look): string {
  return id
    ? NAMES[kind](id)
    : pick(kind === 'back' || kind === 'cloth' ? ['默认', 'Plain'] : ['不戴', 'None']);
}

/** Such as "Frame: Jade". */
export const fullLookName = (look: Look) => kindName[look.kind] + pick(['：', ': ']) + lookName(look);

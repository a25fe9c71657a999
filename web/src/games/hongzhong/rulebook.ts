import type { ToldMeld } from '../../protocol/types';
import { ceremonies, fewerSeats, say, setsAndPair } from '../parts/rulebook';
import type { Chapter, Rulebook } from '../shape';

const chapters: Chapter[] = [
  {
    title: ['基本打法', 'The basics'],
    points: [
      say(
        '112 张牌：万、筒、条，再加四个红中。',
        'There are 112 tiles: the three suits, and four Red Dragons.',
        '19m 19p 19s 7777z',
      ),
      setsAndPair('123m 456p 789s 222s 99p'),
      say(
        '不能吃，可以碰、杠。不能接炮，只能自摸，或者抢别人的补杠。',
        'There are no chows, only pungs and kongs. Nobody wins on a discard: only by self-draw, or by robbing a tile added to a pung.',
      ),
      say(
        '牌墙全部摸完还没人胡就流局，不算分，杠也不算。',
        'The whole wall is drawn. If nobody has won by then, nothing is paid, kongs included.',
      ),
    ],
  },
  {
    title: ['红中', 'Red Dragons'],
    points: [
      say(
        '红中是赖子，胡牌时能顶任何一张。',
        'A Red Dragon is wild. In a winning shape it stands for any tile.',
        '4p7z6p 88s7z',
      ),
      say(
        '红中不能碰、不能杠，也不能顶别的牌去碰、杠。',
        'It is never punged or konged, and stands for nothing in a pung or kong on the table.',
      ),
      say(
        '拿齐四个红中，轮到自己就能胡，不用成牌；刚碰完不行。',
        'With all four you may win on your turn, whatever your shape, but not straight after a pung.',
      ),
    ],
  },
  {
    title: ['扎码和算分', 'Horses and points'],
    points: [
      say(
        '自摸每家给一份，一份 2 分。抢杠胡，每一份都由被抢的人出。',
        'For a self-draw each other player pays a share of 2. Whoever is robbed pays every share.',
      ),
      say(
        '胡牌后从牌墙前面翻码，手里没红中多翻一张，牌不够就有几张翻几张。1、5、9 和红中算中码，每中一个，每份多 2 分。',
        'After a win, horses are turned up from the front of the wall: one more if the winner has no Red Dragon, or as many as are left. Every 1, 5, 9 and Red Dragon hits, and adds 2 to a share.',
        '159m 159p 159s 7z',
      ),
      say(
        '一码全中：只翻一张，是几就算中几个码，红中算 10 个。',
        'With a single horse, it is as many hits as its number, and a Red Dragon is 10.',
      ),
      say(
        '只要有人胡，全桌的杠都算分。暗杠每家给 2 分；补杠每家给 1 分，不是刚摸到就杠的不算；点杠的人替每家出 1 分。',
        'When anyone wins, every kong scores. A concealed kong: 2 from each. An added kong: 1 from each, if its tile was just drawn. A claimed kong: its discarder pays 1 for each other seat.',
      ),
    ],
  },
  fewerSeats,
  ceremonies,
];

const rulebook: Rulebook = ({ horses }) => {
  const turnedUp = (...tiles: string[]) => ({ shown: tiles.slice(0, Number(horses)) });
  const kong = { seat: 0, kind: 'concealed_kong', tile: '8m' } as ToldMeld;
  return {
    chapters,
    examples: [
      {
        title: ['红中顶五筒，自摸', 'A self-draw, with a Red Dragon for the 5'],
        tiles: '123789m4p7z6p1288s3s',
        told: turnedUp('5s', '3m'),
      },
      {
        title: ['自摸，还有一个暗杠', 'A self-draw with a concealed kong'],
        tiles: '123m45p23466s6p',
        told: { melds: [kong], ...turnedUp('9p', '1s') },
      },
      {
        title: ['抢下家的杠', 'Robbing the kong of the player to the right'],
        tiles: '123789m45p23488s6p',
        told: { giver: 1, robbed: true, ...turnedUp('7z', '2p') },
      },
    ],
  };
};

export default rulebook;

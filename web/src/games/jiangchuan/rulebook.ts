import { basics, ceremonies, fewerSeats, ruling, say } from '../parts/rulebook';
import type { Rulebook } from '../shape';

const rulebook: Rulebook = () => ({
  chapters: [
    basics,
    {
      title: ['江川的特点', 'What is special in Jiangchuan'],
      points: [
        say(
          '可以吃上家的牌，可以碰、杠。平胡就能胡，门清不加分。',
          'You may chow from the player on your left, pung and kong. Any complete hand wins, and being concealed earns nothing.',
        ),
        say(
          '翻杠：牌墙最后两张翻开给大家看。开杠的人任选一张，再翻开下一张。',
          'The wall’s last two tiles lie face up. After a kong you take either, and the next is turned up.',
          '5p 2z',
        ),
        say(
          '暗杠先扣着，自己下次摸牌时亮出。没翻开的牌剩 20 张时流局。',
          'A concealed kong lies face down until your next draw. The hand is drawn when 20 face-down tiles are left.',
        ),
        say(
          '没吃没碰，头 10 张打的全是字牌（十老头），或头 13 张全是字牌和一、九（十三幺），直接按自摸胡。',
          'With no meld, you win at once as by self-draw if your first 10 discards are all honours, or your first 13 all honours, ones and nines.',
          '1122345677z',
        ),
        ruling(
          '杠后立刻补翻。没翻开的牌多于 20 张才能杠；最后打出的一张可以胡、吃、碰。第一轮开杠不加分，手里的“十三幺”牌型不算胡。',
          'The next kong tile is turned up at once. A kong needs more than 20 face-down tiles; the last discard may be won on, chowed or punged. A first-turn kong earns nothing extra, and the thirteen-orphans hand is no win.',
        ),
        ruling(
          '打十老头、十三幺时也不能有杠；被别人要走的牌照算，最后一张谁也不能要；打成之前仍可以正常胡牌。',
          'A win by discards allows no kong either. Discards that others claimed still count, nobody can claim the last, and until then you may still win as usual.',
        ),
      ],
    },
    {
      title: ['番型', 'Patterns'],
      points: [
        say('七对 2 倍', 'Seven pairs, ×2', '11m 55m 22p 88p 33s 99s 77z'),
        say('碰碰胡 2 倍', 'All pungs, ×2', '222m 555p 888s 111z 99m'),
        say('清一色 2 倍', 'Pure suit, ×2', '123s 345s 678s 999s 22s'),
        say(
          '杠上开花 2 倍；连杠两次 4 倍；连杠三次 16 倍。',
          'Winning on a kong’s tile is ×2, after two kongs in a row ×4, and after three ×16.',
        ),
        say(
          '天胡、地胡 4 倍：还没打过牌就胡了。',
          'Winning before your first discard is ×4: heavenly for the dealer, earthly for the others.',
        ),
        say(
          '倍数相乘，到封顶为止。庄家和闲家一样算。',
          'Factors multiply, up to the cap. The dealer pays and collects like anyone.',
        ),
        say('杠上五梅花：杠上开花胡五筒。', 'Plum blossom: a kong flower won on the 5 of dots.', '5p'),
        ruling(
          '五梅花不受封顶限制，不足 5 倍按 5 倍算，不再相乘。杠分只算胡牌人的。',
          'A plum blossom raises the capped multiplier to 5, and does not multiply it. Only the winner’s kongs can score.',
        ),
        say(
          '抢杠按自摸给分；包炮时由被抢的人替大家出。',
          'A robbed kong pays as a self-draw. Where only the discarder pays, the robbed player pays for everyone.',
        ),
      ],
    },
    {
      title: ['一场牌', 'A match'],
      points: [
        say('谁胡谁坐庄，流局连庄。', 'The winner deals next. After a draw the dealer stays.'),
        ruling(
          '流局也算一局。按时间打的，到点后打完手上这一局。',
          'Drawn hands count. By the clock, the hand in play when time is up is finished.',
        ),
      ],
    },
    fewerSeats,
    ceremonies,
  ],
  examples: [
    {
      title: ['别人点炮，平胡', 'A plain win on a discard'],
      tiles: '123789m45p123s11z6p',
      told: { giver: 1 },
    },
    { title: ['自摸清一色碰碰胡', 'A self-drawn pure suit of pungs'], tiles: '1113335558889s9s', told: {} },
    {
      title: ['杠上五梅花', 'A plum blossom'],
      tiles: '123m34p456s11z5p',
      told: {
        melds: [
          { seat: 0, kind: 'concealed_kong', tile: '9m', giver: null, giver_declared: false, late: false },
        ],
        kongs_before: 1,
      },
    },
  ],
});

export default rulebook;

<!-- @component Whose work ships with the product, as their licences ask. -->
<script lang="ts">
  import { texts } from '../texts/define';

  const t = texts({
    title: ['致谢', 'Credits'],
    voices: [
      '报牌的声音取自 gcin-voice，经过剪辑和拼接。女声：羅竺與徵音梅林開發委員會錄音組（CC BY 3.0）。男声：Edward Der-Hua Liu（LGPL 3）。',
      'The voices are cut, mended and joined from gcin-voice. The woman’s is by ChionMeilin, with the vocal source from Chu Lo (CC BY 3.0). The man’s is by Edward Der-Hua Liu (LGPL 3).',
    ],
    font: [
      '牌面和标题的字取自霞鹜文楷（SIL 开源字体许可证）。',
      'The characters on tiles and titles are cut from LXGW WenKai (SIL Open Font License).',
    ],
    licence: ['许可证', 'Licence'],
  });
</script>

<section class="card stack">
  <h2>{t.title}</h2>
  <p class="note">{t.voices} <a href="/voice-licence.txt" target="_blank">{t.licence}</a></p>
  <p class="note">{t.font} <a href="/font-licence.txt" target="_blank">{t.licence}</a></p>
</section>

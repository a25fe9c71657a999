<script lang="ts">
  import { copy } from '../app/copy';
  import type { Invitation } from '../protocol/types';
  import { common, spacedCode } from '../texts/common';
  import { pick, texts } from '../texts/define';
  import { describe, gameName } from '../texts/games';

  let { invitation }: { invitation: Invitation } = $props();

  const t = texts({
    copy: ['复制邀请', 'Copy invitation'],
    scan: ['让朋友扫码，或输入房号', 'Friends scan this, or type the code'],
    share: ['分享', 'Share'],
    qr: ['扫码入座的二维码', 'A QR code of the link'],
  });

  const { code, link, settings } = $derived(invitation);
  const game = $derived(gameName(settings.rules));
  const message = $derived(
    pick([
      `来打${game}！${describe(settings)}\n房号 ${code}，点开就能玩：\n${link}`,
      `Come and play ${game} mahjong! ${describe(settings)}\nRoom ${code}. Just open the link:\n${link}`,
    ]),
  );
</script>

<div class="row">
  <div class="grow">
    <div class="note">{common.roomCode}</div>
    <div class="code">{spacedCode(code)}</div>
    <div class="note">{t.scan}</div>
  </div>
  <img src="/api/rooms/{code}/qr.svg" alt={t.qr} width="124" height="124" />
</div>
<div class="note link">{link}</div>
<div class="row">
  <button class="button grow" onclick={() => copy(message)}>{t.copy}</button>
  {#if 'share' in navigator}
    <button class="button" onclick={() => navigator.share({ text: message }).catch(() => undefined)}>
      {t.share}
    </button>
  {/if}
</div>

<style>
  .code {
    color: var(--gold);
    font-size: min(2.3em, 9.5vw);
    font-weight: 700;
    line-height: 1.2;
    white-space: nowrap;
  }

  .link {
    word-break: break-all;
    user-select: all;
  }

  img {
    border-radius: 8px;
  }
</style>

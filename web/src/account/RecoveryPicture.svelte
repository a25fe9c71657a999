<!-- @component A recovery code's picture, and how to save it. -->
<script lang="ts">
  import { account } from '../app/account.svelte';
  import { inWeChat } from '../app/wechat';
  import type { RecoveryKit } from '../protocol/types';
  import { texts } from '../texts/define';
  import Dialog from '../ui/Dialog.svelte';
  import { drawRecoveryCode } from './recoveryPicture';

  let { kit, onclose }: { kit: RecoveryKit; onclose: () => void } = $props();

  const t = texts({
    title: ['保存找回码', 'Save your recovery code'],
    help: [
      '长按图片保存。最好存到微信“收藏”，手机丢了也还在。',
      'Press and hold the picture to save it. Keep it somewhere that outlasts this phone.',
    ],
    download: ['下载', 'Download'],
    done: ['存好了', 'I have saved it'],
  });
</script>

<Dialog title={t.title} {onclose}>
  <p>{t.help}</p>
  {#await drawRecoveryCode(kit, account.me?.name ?? '') then picture}
    <img src={picture} alt={kit.code} />
    <div class="row">
      {#if !inWeChat}<a class="button primary grow" href={picture} download="paiyou-code.png">
          {t.download}
        </a>{/if}
      <button class="button grow" onclick={onclose}>{t.done}</button>
    </div>
  {/await}
</Dialog>

<style>
  img {
    width: 100%;
    max-width: min(20rem, 40vh);
    margin: auto;
    border: 1px solid var(--line);
    border-radius: 10px;
  }
</style>

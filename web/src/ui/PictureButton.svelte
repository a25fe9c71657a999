<!-- @component Draws a picture and shows it, since WeChat saves one only by a long press. -->
<script lang="ts">
  import { inWeChat } from '../app/wechat';
  import { texts } from '../texts/define';
  import Dialog from './Dialog.svelte';

  let { draw, alt }: { draw: () => string | Promise<string>; alt: string } = $props();

  const t = texts({
    picture: ['存成图片', 'Save as a picture'],
    help: ['长按图片，就能保存或发到群里。', 'Press and hold the picture to save or send it.'],
    download: ['下载图片', 'Download'],
  });

  let picture = $state('');
</script>

<button class="button grow" onclick={async () => (picture = await draw())}>{t.picture}</button>

{#if picture}
  <Dialog title={t.picture} onclose={() => (picture = '')}>
    {#if !inWeChat}<a class="button primary" href={picture} download="paiyou.png">{t.download}</a>{/if}
    <p>{t.help}</p>
    <img src={picture} {alt} />
  </Dialog>
{/if}

<style>
  img {
    width: 100%;
    border: 1px solid var(--line);
    border-radius: 10px;
  }
</style>

<script lang="ts">
  import type { Proof } from '../protocol/types';
  import { texts } from '../texts/define';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import type { Verdict } from './verdict';

  let { verdict, proof }: { verdict: Verdict; proof: Proof } = $props();

  const short = texts({
    verified: ['洗牌已在本机验证', 'Shuffle verified here'],
    unverifiable: ['本局洗牌无法验证', 'Shuffle not verifiable'],
    failed: ['洗牌验证失败', 'Shuffle check failed'],
  });
  const long = texts({
    verified: [
      '这局牌用上了你的手机自己出的随机数。手机重新洗了一遍，骰子和你见到的牌全都对得上。',
      'Your own device’s random value went into this shuffle. It has shuffled again by itself, and the dice and every tile that you saw agree.',
    ],
    unverifiable: [
      '这局牌没用上你的手机出的随机数，通常是因为发牌时你不在线，或者换了设备。如果一直在线也经常这样，就该起疑了。',
      'Your device’s random value was not used, usually because it was offline at the deal or you changed devices. If this keeps happening while you are online, be wary.',
    ],
    failed: [
      '发出来的牌和服务器事先的承诺对不上。请告诉同桌的人，不要再信任这台服务器。',
      'The tiles do not match what the server promised beforehand. Tell the others, and do not trust this server.',
    ],
  });
  const t = texts({
    title: ['安全无黑幕', 'A shuffle that you can check'],
    how: [
      '每局之前，服务器和每台手机各自封存一个随机数，全部封好才一起打开，合起来洗牌。谁也没法挑一副好牌。',
      'Before each hand the server and every phone seal a random value. Only when all are sealed are they opened and mixed, so nobody can search for a good wall.',
    ],
    limits: [
      '它管不了的：开服务器的人仍然可能偷看牌，或者改动这个网页；玩家之间串通，靠洗牌也防不住。',
      'What it cannot do: whoever runs the server could still look at the tiles, or alter this page, and no shuffle stops players from colluding.',
    ],
    withheld: [
      '本局有人封存了随机数却没有打开，多半是掉线了。',
      'Someone sealed a value for this hand but did not open it, most likely through a lost connection.',
    ],
    hash: ['服务器事先公布的指纹', 'The hash that the server published beforehand'],
  });

  let open = $state(false);
</script>

<button class="row {verdict}" data-verdict={verdict} onclick={() => (open = true)}>
  <Icon name={verdict === 'verified' ? 'check' : 'warning'} />{short[verdict]}
</button>

{#if open}
  <Dialog title={t.title} onclose={() => (open = false)}>
    <p class={verdict}>{long[verdict]}</p>
    {#if proof.commitments.some((commitment, slot) => commitment && !proof.values[slot])}<p>
        {t.withheld}
      </p>{/if}
    <p>{t.how}</p>
    <p>{t.limits}</p>
    <p class="note">{t.hash}<br /><code>{proof.secret_hash}</code></p>
  </Dialog>
{/if}

<style>
  button {
    gap: 0.2em;
    min-height: 36px;
    font-size: 0.85em;
    text-align: left;
  }

  .verified {
    color: var(--good);
  }

  .failed {
    color: var(--bad);
    font-weight: 700;
  }

  code {
    word-break: break-all;
  }
</style>

<script lang="ts">
  import type { Proof } from '../protocol/types';
  import { texts } from '../texts/define';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import type { Verdict } from './verdict';

  let { verdict, proof }: { verdict: Verdict; proof: Proof } = $props();

  const short = texts({
    verified: ['洗牌核对无误', 'Shuffle verified here'],
    unverifiable: ['这局没核对洗牌', 'Shuffle not verifiable'],
    failed: ['洗牌对不上', 'Shuffle check failed'],
  });
  const long = texts({
    verified: [
      '你的手机参与了这局洗牌，打完又自己重洗了一遍：骰子和你见到的牌全都对得上。',
      'Your own device took part in this shuffle. It has shuffled again by itself, and the dice and every tile that you saw agree.',
    ],
    unverifiable: [
      '这局没来得及核对洗牌，不影响算分。多半是发牌时网络慢、不在线，或者换了手机。',
      'This shuffle could not be checked here, which does not affect the score. Usually the device was slow or offline at the deal, or you changed devices.',
    ],
    failed: [
      '发出来的牌和事先洗好的对不上，可能被动过。请告诉同桌的人，先别在这里打了。',
      'The tiles do not match what the server promised beforehand. Tell the others, and do not trust this server.',
    ],
  });
  const t = texts({
    title: ['洗牌说明', 'About the shuffle'],
    how: [
      '每局的牌由服务器和每个人的手机一起洗，好比每人都切一次牌。谁也没法给自己挑一副好牌。',
      'Before each hand the server and every phone seal a random value. Only when all are sealed are they opened and mixed, so nobody can search for a good wall.',
    ],
    limits: [
      '请注意：管理员仍然有办法看到牌，或者改动这个网页；有人串通，靠洗牌也防不住。',
      'What it cannot do: whoever runs the server could still look at the tiles, or alter this page, and no shuffle stops players from colluding.',
    ],
    withheld: [
      '这局有人的手机没洗完牌，多半是掉线了。',
      'Someone sealed a value for this hand but did not open it, most likely through a lost connection.',
    ],
    hash: ['这局的核对码', 'The hash that the server published beforehand'],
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

<script lang="ts">
  import { api } from '../protocol/api';
  import type { AboutServer } from '../protocol/types';
  import { common } from '../texts/common';
  import { texts } from '../texts/define';
  import { zoneName } from '../texts/times';
  import Loading from '../ui/Loading.svelte';
  import Page from '../ui/Page.svelte';
  import { contactParts } from './contact';
  import Credits from './Credits.svelte';
  import Privacy from './Privacy.svelte';

  const t = texts({
    what: [
      '牌友是免费的网上麻将，给家人朋友玩。没有广告，不收钱；房卡不能买卖、转让或兑现。',
      'Paiyou is free, open-source mahjong for family and friends. It has no adverts and takes no money. Room cards are never sold, transferred or cashed.',
    ],
    contact: ['联系管理员', 'Contact whoever runs this server'],
    noContact: [
      '管理员没有留联系方式，可以问问邀请你的人。',
      'They have left no contact. Ask whoever invited you.',
    ],
    zone: [
      (zone: string) => `签到、任务和排行按${zone}算。`,
      (zone: string) => `Check-ins, tasks and rankings go by ${zone}.`,
    ],
  });
</script>

<Loading title={common.about} load={() => api<AboutServer>('GET', '/about')}>
  {#snippet children({ name, contact, time_zone, shared_database })}
    <Page title={common.about} wide>
      <section class="card stack">
        <h2 class="name">{name || common.name}</h2>
        <p>{t.what}</p>
        <div>
          <h3>{t.contact}</h3>
          <p class="contact">
            {#each contactParts(contact || t.noContact) as { text, link }, index (index)}
              {#if link}<a href={link} target="_blank" rel="noreferrer">{text}</a>{:else}{text}{/if}
            {/each}
          </p>
        </div>
        <p class="note">{t.zone(zoneName(time_zone))}</p>
      </section>
      <Privacy sharedDatabase={shared_database} />
      <Credits />
    </Page>
  {/snippet}
</Loading>

<style>
  .name {
    color: var(--gold);
    font-size: 1.4em;
  }

  .contact {
    white-space: pre-line;
  }
</style>

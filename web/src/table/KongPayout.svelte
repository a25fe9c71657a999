<!-- @component What a kong has just been paid. Play goes on, so it stays in the dock. -->
<script lang="ts">
  import type { Payment, Profile } from '../protocol/types';
  import { nameOf } from '../texts/common';
  import { signed } from '../texts/define';
  import { reasonName } from '../texts/scores';
  import { netOf } from './bill';

  let { payments, profiles }: { payments: Payment[]; profiles: (Profile | null)[] } = $props();

  const [{ payee, reason }] = $derived(payments);
</script>

<p class="slip">{nameOf(profiles[payee])} {reasonName(reason)} <b>{signed(netOf(payments, payee))}</b></p>

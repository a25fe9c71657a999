<!-- @component Offers a new phone its player's account. -->
<script lang="ts">
  import type { Profile } from '../protocol/types';
  import { pick } from '../texts/define';
  import { refusalText } from '../texts/refusals';
  import Lazy from '../ui/Lazy.svelte';
  import { asking } from './asking.svelte';

  interface Props {
    /** The room's or the circle's. Without it, she is looked for among those whom this phone's account knows. */
    code?: string;
    seats?: (Profile | null)[];
  }

  let { code = '', seats = [] }: Props = $props();

  let isChoosing = $state(false);
  const close = () => (isChoosing = false);
</script>

{#if asking.hasExpired}<p class="error" role="alert">{refusalText('request_expired')}</p>{/if}
<button class="button" onclick={() => (isChoosing = true)}>
  {pick(['换了手机？找回账号', 'New phone? Get your account back'])}
</button>

{#if asking.waiting}
  <Lazy load={() => import('./NumberDialog.svelte')}>
    {#snippet children(NumberDialog)}<NumberDialog />{/snippet}
  </Lazy>
{:else if isChoosing}
  <Lazy load={() => import('./WhoDialog.svelte')} onfail={close}>
    {#snippet children(WhoDialog)}<WhoDialog {code} {seats} onclose={close} />{/snippet}
  </Lazy>
{/if}

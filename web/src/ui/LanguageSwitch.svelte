<script lang="ts">
  import { prefs } from '../app/prefs.svelte';

  const other = $derived(prefs.language === 'zh' ? 'en' : 'zh');
</script>

<button class="button small" lang={other} onclick={() => (prefs.language = other)}>
  {other === 'en' ? 'English' : '中文'}
</button>

<!-- @component As in WeChat, a red dot marks a voice clip that has not been heard. -->
<script lang="ts">
  import { pick } from '../texts/define';

  let { corner = false }: { corner?: boolean } = $props();
</script>

<i class={{ corner }} role="img" aria-label={pick(['还没听', 'Not heard yet'])}></i>

<style>
  i {
    flex: none;
    width: 11px;
    height: 11px;
    border-radius: 50%;
    background: #f0432f;
  }

  .corner {
    position: absolute;
    margin: -24px 0 0 24px;
  }
</style>

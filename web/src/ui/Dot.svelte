<!-- @component Marks a way to something that can be collected. -->
<script lang="ts">
  import { pick } from '../texts/define';
</script>

<i role="img" aria-label={pick(['有奖励可领', 'Something to collect'])}></i>

<style>
  i {
    flex: none;
    width: 11px;
    height: 11px;
    border-radius: 50%;
    background: #ff6a50;
  }
</style>

<!-- @component Takes a photo from the phone's album or camera, for an avatar. -->
<script lang="ts">
  import { account } from '../app/account.svelte';
  import { loadImage } from '../app/images';
  import { tell } from '../app/toast.svelte';
  import { texts } from '../texts/define';
  import { refusalText } from '../texts/refusals';
  import Avatar from '../ui/Avatar.svelte';
  import PhotoCropper from './PhotoCropper.svelte';

  const t = texts({
    use: ['用照片做头像', 'Use a photo'],
    replace: ['换一张照片', 'Use another photo'],
  });

  let input: HTMLInputElement;
  let photo = $state.raw<HTMLImageElement>();

  function open() {
    const [file] = input.files ?? [];
    if (!file) return;
    // The page's policy admits data: pictures, and no blob: ones.
    const reader = new FileReader();
    reader.onloadend = () => {
      input.value = '';
      loadImage(String(reader.result)).then(
        (image) => (photo = image),
        () => tell(refusalText('bad_photo')),
      );
    };
    reader.readAsDataURL(file);
  }
</script>

<div class="row">
  <Avatar profile={account.profile} />
  <button class="button grow" onclick={() => input.click()}>{account.me?.photo ? t.replace : t.use}</button>
  <input bind:this={input} type="file" accept="image/*" hidden onchange={open} />
</div>

{#if photo}<PhotoCropper {photo} onclose={() => (photo = undefined)} />{/if}

<style>
  div {
    --avatar: 56px;
  }
</style>

<!-- @component Lets a player choose the part of a photo that is sent. Nothing else of it leaves the phone. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { account } from '../app/account.svelte';
  import { Task } from '../app/toast.svelte';
  import { texts } from '../texts/define';
  import Dialog from '../ui/Dialog.svelte';
  import { cropAround, moved } from './crop';

  let { photo, onclose }: { photo: HTMLImageElement; onclose: () => void } = $props();

  const SIDE = 384;
  const STEPS: Record<string, number[] | undefined> = {
    ArrowLeft: [-0.05, 0],
    ArrowRight: [0.05, 0],
    ArrowUp: [0, -0.05],
    ArrowDown: [0, 0.05],
  };

  const t = texts({
    title: ['调整照片', 'Place your photo'],
    drag: ['拖动照片，把脸放进圆圈里', 'Drag the photo until the face is in the circle'],
    zoom: ['放大', 'Zoom'],
    seen: ['能看到你昵称的人，都能看到头像。', 'Whoever sees your nickname will see this too.'],
    use: ['用作头像', 'Use it'],
  });

  const task = new Task();
  let canvas: HTMLCanvasElement;
  let zoom = $state(1);
  let crop = $state.raw(untrack(() => cropAround(photo, photo.width / 2, photo.height / 2, 1)));
  let finger: PointerEvent | undefined;

  const move = (across: number, down: number) => (crop = moved(photo, crop, across, down, zoom));

  function grab(event: PointerEvent) {
    finger = event;
    canvas.setPointerCapture(event.pointerId);
  }

  function drag(event: PointerEvent) {
    if (event.pointerId !== finger?.pointerId) return;
    const side = canvas.clientWidth;
    move((event.clientX - finger.clientX) / side, (event.clientY - finger.clientY) / side);
    finger = event;
  }

  function step(event: KeyboardEvent) {
    const by = STEPS[event.key];
    if (!by) return;
    event.preventDefault();
    move(by[0], by[1]);
  }

  async function use() {
    const jpeg = await new Promise<Blob | null>((done) => canvas.toBlob(done, 'image/jpeg', 0.85));
    await account.setPhoto(jpeg ?? new Blob());
    onclose();
  }

  $effect(() => {
    const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
    Object.assign(pen, { fillStyle: '#fff', imageSmoothingQuality: 'high' });
    pen.fillRect(0, 0, SIDE, SIDE);
    pen.drawImage(photo, crop.x, crop.y, crop.side, crop.side, 0, 0, SIDE, SIDE);
  });
</script>

<Dialog title={t.title} {onclose}>
  <div class="parts">
    <canvas
      bind:this={canvas}
      width={SIDE}
      height={SIDE}
      tabindex="0"
      aria-label={t.drag}
      onpointerdown={grab}
      onpointermove={drag}
      onlostpointercapture={() => (finger = undefined)}
      onkeydown={step}
    ></canvas>
    <div class="stack">
      <p>{t.drag}</p>
      <label class="row">
        {t.zoom}
        <input
          class="grow"
          type="range"
          min="1"
          max="6"
          step="0.1"
          bind:value={() => zoom, (to) => ((zoom = to), move(0, 0))}
        />
      </label>
      <p class="note">{t.seen}</p>
      <button class="button primary" disabled={task.busy} onclick={() => task.run(use)}>{t.use}</button>
    </div>
  </div>
</Dialog>

<style>
  .parts {
    display: flex;
    flex-wrap: wrap;
    gap: 14px;
    align-items: center;
    justify-content: center;
  }

  .stack {
    flex: 1 12rem;
  }

  canvas {
    width: min(260px, 58vh);
    border-radius: 50%;
    cursor: move;
    touch-action: none;
  }

  input {
    height: 44px;
    accent-color: var(--gold);
  }
</style>

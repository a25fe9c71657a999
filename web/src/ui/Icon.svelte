<script lang="ts" module>
  const PATHS = {
    menu: 'M4 6h16M4 12h16M4 18h16',
    back: 'M15 5l-7 7 7 7',
    forward: 'M9 5l7 7-7 7',
    close: 'M6 6l12 12M18 6L6 18',
    talk: 'M5 4h14a2 2 0 0 1 2 2v9a2 2 0 0 1-2 2h-8l-5 4v-4H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM8 9h8M8 13h5',
    microphone: 'M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5 11a7 7 0 0 0 14 0M12 18v3',
    pin: 'M12 21s7-6.4 7-11.5a7 7 0 0 0-14 0C5 14.6 12 21 12 21zM9.5 9.5a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0',
    bulb: 'M9 17v-2a6.5 6.5 0 1 1 6 0v2zM10 21h4',
    play: 'M7 4l13 8-13 8z',
    pause: 'M8 5v14M16 5v14',
    skip: 'M4 6l7 6-7 6M13 6l7 6-7 6',
    end: 'M5 5l10 7-10 7zM19 5v14',
    check: 'M5 13l4 4L19 7',
    card: 'M8 3h8a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM10 10a2 2 0 1 0 4 0a2 2 0 1 0-4 0M12 12v4',
    gift: 'M4 8h16v4H4zM5.5 12v8h13v-8M12 8v12M12 8c-6 0-5-7-2-4.5zM12 8c6 0 5-7 2-4.5z',
    horn: 'M4 10v4h4l7 5V5l-7 5zM19 9a5 5 0 0 1 0 6',
    people:
      'M6 8a3 3 0 1 0 6 0a3 3 0 1 0-6 0M3 20a6 6 0 0 1 12 0M15.5 5.2a3 3 0 0 1 0 5.6M17.5 14.6a6 6 0 0 1 3.5 5.4',
    phone: 'M8 3h8a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM11 17.5h2',
    lock: 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3',
    warning: 'M12 4L2.5 20h19zM12 10v4M12 17v.1',
  };

  export type IconName = keyof typeof PATHS;
</script>

<script lang="ts">
  let { name }: { name: IconName } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true"><path d={PATHS[name]} /></svg>

<style>
  svg {
    flex: none;
    width: 1.35em;
    height: 1.35em;
    fill: none;
    stroke: currentcolor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2;
  }
</style>

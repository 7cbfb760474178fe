import type { Portrait } from './pixels';

/** The JCL cards follow a batch job from start to finish. */
export const JOB_STEPS: Readonly<Record<string, Portrait>> = {
  // It is typed in.
  0: {
    caption: '//JOB',
    sprite: `
      .eeeeeeeeeeeeee.
      .ekkkkkkkkkkkke.
      .ekknkknkkkkkke.
      .ekknkknkkkkkke.
      .eknkknkknnkkke.
      .eknkknkknnkkke.
      .ekkkkkkkkkkkke.
      .ekkkkkkkkkkkke.
      .eeeeeeeeeeeree.
      .....oooooo.....
      .eeeeeeeeeeeeee.
      eededededededede
      eeeeddddddddeeee`,
  },
  // Its tape is mounted.
  1: {
    caption: '//DD',
    sprite: `
      .gggggggggggggg.
      .gkkkkkkkkkkkkg.
      .gkkwwkkkkwwkkg.
      .gkwwwwkkwwwwkg.
      .gwwrrwwwwrrwwg.
      .gkwwwwkkwwwwkg.
      .gkowwkkkkwwokg.
      .gkokkkkkkkkokg.
      .gkkoooggoookkg.
      .gggggggggggggg.
      .xxxxxxxxxxxxxx.
      .xyxrxnxxxwwwwx.
      .xxxxxxxxxxxxxx.
      .dddddddddddddd.`,
  },
  // It runs.
  2: {
    caption: '//EXEC',
    sprite: `
      ......gggg......
      ..gg..gggg..gg..
      .gggggggggggggg.
      .gggggwwwwggggg.
      ..gggwxwwwwggg..
      ggggwwxxwwwwgggg
      ggggwwxxxxwwgggg
      ggggwwxxxxwwgggg
      ggggwwxxwwwwgggg
      ..gggwxwwwwggg..
      .gggggwwwwggggg.
      .gggggggggggggg.
      ..gg..gggg..gg..
      ......gggg......`,
  },
  // It waits.
  3: {
    caption: '//WAIT',
    sprite: `
      oooooooooooo
      .cccccccccc.
      .cwcccccccc.
      .cyyyyyyyyc.
      ..cyyyyyyc..
      ...cyyyyc...
      ....cyyc....
      ....ccyc....
      ...cccycc...
      ..cwccyccc..
      .cwccyyyccc.
      .ccyyyyyyyc.
      .yyyyyyyyyy.
      oooooooooooo`,
  },
  // It prints.
  4: {
    caption: '//LIST',
    sprite: `
      ...wwwwwwwwww...
      ...knnnnnnnnk...
      ...wwwwwwwwww...
      ...knnnnnnnnk...
      ...wwwwwwwwww...
      ...knnnnnnnnk...
      .eewwwwwwwwwwee.
      .ekkkkkkkkkkkked
      .eeeeeeeeeeeeeed
      .eeeeeeeeeneree.
      .eeeeeeeeeeeeee.
      .oooooooooooooo.
      ..dd........dd..`,
  },
  // It ends, abnormally.
  5: {
    caption: 'ABEND',
    sprite: `
      ............y.y.
      .........eee.r..
      ........e...y.y.
      ......ggg.......
      ....ddddddd.....
      ...ddwwddddd....
      ..ddwdddddddd...
      ..ddwdddddddd...
      ..ddddddddddd...
      ..dddddddddkd...
      ..dddddddddkd...
      ...ddddddkkd....
      ....ddddddd.....`,
  },
};

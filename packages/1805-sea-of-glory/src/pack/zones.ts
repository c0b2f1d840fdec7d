import type { Pack } from './schema.js';
import { words } from './words.js';

/** The six weather zones (2.6), each with its sea hexes as runs down a column. */
export const zones: Pack['chart']['zones'] = [
  {
    id: 'western-approaches',
    title: 'Western Approaches',
    area: 'atlantic',
    dice: [1],
    hexes: words(`
    0101-0107 0201-0207 0304-0307 0403-0407 0503-0507 0601-0607 0701-0707 0801 0803 0805-0807 0903 0905-0907
    1004-1006 1104-1106 1203-1204 1304-1305 1401-1403 1501-1502 1601`),
  },
  {
    id: 'biscay',
    title: 'Bay of Biscay',
    area: 'atlantic',
    dice: [1, 2],
    hexes: words(`
    0108-0113 0208-0213 0308-0313 0408-0413 0508-0513 0608-0613 0708-0713 0808-0813 0908-0913 1008-1013
    1109-1113 1209-1213 1311-1313`),
  },
  {
    id: 'capes',
    title: 'The Capes',
    area: 'atlantic',
    dice: [3],
    hexes: words(`
    0114-0124 0214-0224 0314-0324 0414-0424 0514-0524 0614 0616-0624 0714 0721-0724 0822-0824 0922-0924
    1022-1024`),
  },
  {
    id: 'western-med',
    title: 'Western Mediterranean',
    area: 'mediterranean',
    dice: [4],
    hexes: words(`
    1123 1222-1223 1322-1323 1421-1422 1521-1523 1616-1621 1716-1721 1813-1816 1818-1820 1913-1920 2013-2019
    2113-2120 2211-2219 2311-2319 2411-2412 2414 2417-2419 2512-2519 2613-2618 2714-2720 2814-2817 2915-2917
    3015-3016 3116`),
  },
  {
    id: 'eastern-med',
    title: 'Eastern Mediterranean',
    area: 'mediterranean',
    dice: [5],
    hexes: words(`
    2722 2818-2822 2919-2923 3019-3022 3117-3123 3214 3217-3223 3315-3324 3414-3424 3515-3524 3615-3624
    3717-3722 3724 3818-3821 3918-3921 4018-4021 4118 4120-4122 4218-4222 4318-4322 4418-4422 4518-4522
    4618-4622 4718-4722`),
  },
  {
    id: 'west-indies',
    title: 'West Indies',
    area: 'westIndies',
    dice: [6],
    hexes: words(`
    A02-A05 A08-A10 B02-B04 B06-B10 C03-C04 C06-C10 D01-D04 D06-D10 E01-E04 E06-E10 F01-F04 F06-F10 G01-G04
    G06-G10 H01-H04 H06-H10 I01-I04 I06-I10 J01-J04 J07 J09-J10 K01-K04 K07-K08 K10 L01-L04 L06-L10 M01-M04
    M06-M10 N01-N10 O01-O06 O08-O10 P01-P04 P07-P10 Q01-Q04 Q07-Q10 R01-R03 R06-R10 S01-S03 S06-S10 T01-T03
    T05-T10 U01-U03 U05-U10 V01-V10 W01-W10 X01-X10 Y01-Y10 Z01-Z10 AA01-AA10 AB01-AB10 AC01-AC10 AD01-AD10
    AE01-AE10 AF01-AF10 AG01-AG10 AH01-AH10 AI01-AI09`),
  },
];

# The numbers of the game. The board, the mats, the box and both rulebooks read them here.
players: {least: 2, most: 4}
age: 10
minutes: 30
rounds: 9
rings: 3 # of spaces around the village
open_tiles: 3
open_cards: 5
coins: 2 # for each family at the start
bell_coins: 1 # more for the first player, who has only the village to harvest from
flags: 3
barn: 6 # goods that a family may keep
home_stars: 2
goods_for_a_star: 3
village_gives: coin
tile_mm: 40 # across the flats
token_mm: 20

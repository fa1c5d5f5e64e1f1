# The road along `legs`: its kerb, then its spaces.
size: ["{{ room }}", "{{ room_height }}"]
let:
  route: "{{ legs | join(' ') }}"
layers:
  - {if: ink == 'color', shape: path, path: "{{ route }}", stroke: sand, stroke-width: "{{ road + 11 }}"}
  - {if: ink == 'bw', shape: path, path: "{{ route }}", stroke: ink, stroke-width: "{{ road + 6 }}"}
  - include: board/spaces
    let: {spaces: "{{ track.spaces }}", cells: "{{ along(legs, track.length, road) }}"}

about: Only clang allows a universal character name for a space.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature("CBV(b1),\u0020SRV(t0)")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-universal-name}
  clang: {fields: {parameters: [{register: 1}, {type: SRV, register: 0}]}}

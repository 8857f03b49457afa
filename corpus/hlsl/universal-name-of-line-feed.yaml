about: Only clang allows a universal character name for a line feed.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature("CBV(b1)\u000a")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-universal-control}
  clang: {fields: {parameters: [{register: 1}]}}

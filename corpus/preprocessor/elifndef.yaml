about: DXC skips an elifndef directive as unknown, and clang takes its branch.
args: -T cs_6_0 -E main
hlsl: |
  #ifdef LOW
  #elifndef HIGH
  [RootSignature("CBV(b1)")]
  #else
  [RootSignature("CBV(b2)")]
  #endif
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {fields: {parameters: [{register: 2}]}}
  clang: {fields: {parameters: [{register: 1}]}}
ignored_warnings: "'#elifndef' directive"

about: In a condition, the first character of a multi-character constant is its highest byte.
args: -T cs_6_0 -E main
hlsl: |
  #if 'ab' == 0x6162
  [RootSignature("CBV(b1)")]
  #else
  [RootSignature("CBV(b2)")]
  #endif
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {fields: {parameters: [{register: 1}]}}
  clang: {fields: {parameters: [{register: 1}]}}
ignored_warnings: multi-character

about: Only in clang does a trigraph for a backslash continue a comment onto the next line.
args: -T cs_6_0 -E main
hlsl: |
  // Which register??/
  #define SECOND
  #ifdef SECOND
  [RootSignature("CBV(b2)")]
  #else
  [RootSignature("CBV(b1)")]
  #endif
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {fields: {parameters: [{register: 2}]}}
  clang: {fields: {parameters: [{register: 1}]}}

about: clang compares the texts of two attributes, and not their meanings.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature("CBV(b1)")]
  [RootSignature("CBV(b1, space=0)")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {fields: {parameters: [{register: 1}]}}
  clang: {id: err_disallowed_duplicate_attribute}

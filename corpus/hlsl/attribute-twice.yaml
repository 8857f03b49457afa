about: Of two different attributes DXC takes the last, and clang rejects the second.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature("CBV(b1)")]
  [RootSignature("CBV(b2)")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {fields: {parameters: [{register: 2}]}}
  clang: {id: err_disallowed_duplicate_attribute}

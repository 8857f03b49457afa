about: DXC never reads an attribute that a later one replaces, and clang checks it.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature("CBV(xx)")]
  [RootSignature("CBV(b2)")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {fields: {parameters: [{register: 2}]}}
  clang: {id: err_hlsl_invalid_token, message: CBV}

about: Only clang checks the attribute of a function that is not the entry point.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature("CBV(xx)")] void other() {}
  [RootSignature("CBV(b1)")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {fields: {parameters: [{register: 1}]}}
  clang: {id: err_hlsl_invalid_token, message: CBV}

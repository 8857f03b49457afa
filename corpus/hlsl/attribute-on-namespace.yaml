about: The attribute cannot cover the functions of a namespace.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature("CBV(b1)")] namespace passes {}
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-attribute-not-allowed}
  clang: {id: err_expected_unqualified_id}

about: An undefined name is an error, and clang then takes it for another attribute.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature(SIGNATURE)]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-undeclared-identifier}
  clang: {id: err_expected_string_literal}

about: clang suggests the attribute itself for an undefined macro with a similar name.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature(MyRootSignature)]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-undeclared-identifier}
  clang: {id: err_expected_string_literal}

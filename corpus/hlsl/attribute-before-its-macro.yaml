about: A macro that is defined after the attribute is not expanded in it.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature(RS)]
  [numthreads(1, 1, 1)] void main() {}
  #define RS "CBV(b1)"
expect:
  dxc: {id: dxc-undeclared-identifier}
  clang: {id: err_expected_string_literal}

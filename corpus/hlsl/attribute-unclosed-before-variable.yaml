about: clang stops looking for the closing bracket of an attribute at a semicolon.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature("CBV(b1)") int count;
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-expected-bracket}
  clang: {id: err_expected}
ignored_warnings: "does not declare anything"

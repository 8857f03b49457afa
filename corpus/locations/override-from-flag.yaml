about: Under -rootsig-define, an error in a macro from -D is in no file.
args: -T cs_6_0 -E main -rootsig-define RS -D 'RS="CBV(xx)"'
hlsl: |
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-unexpected-token}
  clang: {id: err_hlsl_invalid_token}

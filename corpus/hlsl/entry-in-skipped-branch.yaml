about: With no entry point, only clang reads the macro that -rootsig-define names.
args: -T cs_6_0 -E main -rootsig-define RS
hlsl: |
  #define RS "SRV(space=1)"
  #ifdef COMPUTE
  [numthreads(1, 1, 1)] void main() {}
  #endif
expect:
  dxc: {id: dxc-missing-entry-point}
  clang: {id: err_hlsl_rootsig_missing_param, message: "'t register'"}

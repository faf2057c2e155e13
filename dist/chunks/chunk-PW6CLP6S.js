import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a as e}from"./chunk-DRYOUSAY.js";import{a as t}from"./chunk-7VZZ72RE.js";var n={red:[31,39],yellow:[33,39],green:[32,39],dim:[2,22],bold:[1,22]},i=(r,o)=>`\x1B[${n[r][0]}m${o}\x1B[${n[r][1]}m`,s=r=>r.isTTY&&!process.env.NO_COLOR&&process.env.TERM!=="dumb"?i:e,p=r=>{process.
stdout.write(`${r}
`)},a=r=>p(JSON.stringify(r,null,2)),m=r=>{process.stderr.write(`${r}
`)};function l({message:r,fix:o}){m(`${s(process.stderr)("red","error")}: ${t(r)}
  fix: ${t(o)}`)}export{s as a,p as b,a as c,m as d,l as e};

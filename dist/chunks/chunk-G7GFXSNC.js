import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{c as f}from"./chunk-OYNEQ4PP.js";import{spawn as c}from"node:child_process";var p=t=>({...process.env,GIT_OPTIONAL_LOCKS:"0",LC_ALL:"C",...t}),l=t=>new f(`git could not be started (${t.message}).`,"Install git, and put it on the PATH.");function g(t,{cwd:n,env:s,input:o}){return new Promise(
(i,d)=>{let r=c("git",t,{cwd:n,env:p(s),stdio:[o?"pipe":"ignore","pipe","pipe"],windowsHide:!0}),[a,u]=[[],[]];r.stdout?.on("data",e=>a.push(e)),r.stderr?.on("data",e=>u.push(e)),r.stdin?.on("error",()=>{}).
end(o),r.on("error",e=>d(l(e))),r.on("close",e=>i({ok:e===0,stdout:Buffer.concat(a),stderr:Buffer.concat(u).toString().trim()}))})}async function w(t,n){let{ok:s,stdout:o,stderr:i}=await g(t,n);if(s)return o;
let d=t.find(r=>/^[a-z-]+$/.test(r)&&!r.startsWith("-"));throw new f(`git ${d} failed: ${i.split(`
`)[0]}`,"Mend what git reports, and try again.")}var G=t=>t.toString().split(/\r?\n/).filter(Boolean);export{p as a,l as b,g as c,w as d,G as e};

import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a as K,b as Q,c as S,d as u,e as b}from"./chunk-YBGYCWCA.js";import{a as p,f as I,i as M}from"./chunk-FUWFGC44.js";import{$ as U,$a as ae,A as W,Da as te,Ea as re,Ia as oe,M as g,O as k,
Qa as ne,R as P,S as z,Ta as ie,X as H,Y as E,Ya as se,Z as T,aa as q,ab as ce,ba as J,da as V,e as $,ea as C,f as m,fa as Y,ga as X,ha as Z,i as O,ia as ee,k as h,m as j,n as G,w as A,z as _}from"./chunk-4UTVMV57.js";var B=(e,o)=>o,F={"not-done":"red",failed:"red",stale:"red",missing:"red",error:"red",blocked:"yellow",waiting:"yellow",warning:"yellow",waived:"yellow",done:"green",met:"green",deferred:"dim",notice:"\
dim","not-applicable":"dim"};function $e(e,o){let{severity:t,rule:n,fix:r,waived:i}=e;return[`${o(F[t],t)} ${n}: ${p($(e))}`,`  ${p(i?`waived by ${i.by}: ${i.reason}`:`fix: ${r}`)}`]}function ke(e,o){
let t=s=>Math.max(...e.map(a=>s(a).length)),[n,r]=[t(({state:s})=>s),t(({id:s})=>s)],i=" ".repeat(n+r+6);return e.flatMap(({id:s,says:a,state:c,trust:f,required:d,why:l,next:w})=>[`  ${o(F[c],c.padEnd(
n))}  ${o("bold",s.padEnd(r))}  ${p(a)} ${o("dim",`(${f}${d?"":", advisory"})`)}`,i+o("dim",p(l)),...w?[`${i}next: ${p(w)}`]:[]])}function ht(e,o=B){let{claims:t,findings:n,decision:r,head:i,base:s,pull:a}=e,
c=t.filter(({state:l})=>l==="not-applicable"),f=a?`Pull request ${a.number} at ${O(i)}`:`The working tree on ${O(i)}`;return[[o("bold",o(F[e.verdict],M(e))),o("dim",p(`${f}, against ${s}`))],ke(t.filter(
l=>!c.includes(l)),o),c.length>0?[o("dim",`  not applicable: ${c.map(({id:l})=>l).join(", ")}`)]:[],n.flatMap(l=>$e(l,o)),I(e),[`${o("bold",r.action)}: ${p(r.reason)}`]].filter(l=>l.length>0).map(l=>l.
join(`
`)).join(`

`)}var de={red:[31,39],yellow:[33,39],green:[32,39],dim:[2,22],bold:[1,22]},Ee=(e,o)=>`\x1B[${de[e][0]}m${o}\x1B[${de[e][1]}m`,Te=e=>e.isTTY&&!process.env.NO_COLOR&&process.env.TERM!=="dumb"?Ee:B,ve=e=>{
process.stdout.write(`${e}
`)},bt=e=>ve(JSON.stringify(e,null,2)),Re=e=>{process.stderr.write(`${e}
`)};function St({message:e,fix:o}){Re(`${Te(process.stderr)("red","error")}: ${p(e)}
  fix: ${p(o)}`)}import{existsSync as Xe,mkdtempSync as Ze,rmSync as et}from"node:fs";import{tmpdir as tt}from"node:os";import{join as N}from"node:path";import{spawn as Oe}from"node:child_process";var v=class{child;requests=[];chunks=[];buffered=0;awaited=0;failure;constructor({cwd:o,env:t}){this.child=Oe("git",["cat-file","--batch"],{cwd:o,env:K(t),stdio:["pipe","pipe","ignore"],windowsHide:!0}),
this.child.stdout.on("data",n=>this.receive(n)),this.child.stdin.on("error",()=>{}),this.child.on("error",n=>this.fail(Q(n))),this.child.on("close",()=>this.fail(new m("git stopped while reading objec\
ts.","Run `git fsck`, or clone again.")))}read(o){return this.failure?Promise.reject(this.failure):new Promise((t,n)=>{this.requests.push({resolve:t,reject:n}),this.child.stdin.writableCorked===0&&(this.
child.stdin.cork(),process.nextTick(()=>this.child.stdin.uncork())),this.child.stdin.write(`${o}
`)})}close(){this.child.stdin.end()}fail(o){this.failure??=o;for(let t of this.requests.splice(0))t.reject(this.failure)}receive(o){if(this.chunks.push(o),this.buffered+=o.length,this.buffered<this.awaited)
return;let t=Buffer.concat(this.chunks);for(;;){let n=t.indexOf(`
`),r=/^\w+ \w+ (\d+)$/.exec(t.toString("latin1",0,Math.max(n,0)))?.[1];if(this.awaited=n+1+(r===void 0?0:Number(r)+1),n===-1||t.length<this.awaited)break;this.requests.shift()?.resolve(r===void 0?void 0:
t.subarray(n+1,this.awaited-1)),t=t.subarray(this.awaited)}this.chunks=[t],this.buffered=t.length}};function fe(e){let o=[];for(let t=0;t<e.length;){let n=e.indexOf(32,t),r=e.indexOf(0,n),i=e.toString(
"latin1",e[t]===48?t+1:t,n);o.push({mode:i,name:e.toString("utf8",n+1,r),id:e.toString("hex",r+1,r+21)}),t=r+21}return o}import{readFileSync as je,statSync as Pe}from"node:fs";function R(e,o){try{let t=Pe(e);return t.isDirectory()?E:t.size>o?H(o):T(je(e),o)}catch(t){let{code:n}=t;return n==="ENOENT"?{refused:{message:"There is no such file.",fix:"Check the path."}}:{refused:{
message:`The file cannot be read (${n}).`,fix:"Check the path and its permissions."}}}}import{copyFileSync as Ae,existsSync as _e,lstatSync as le,mkdirSync as We,readdirSync as ze,statSync as He,utimesSync as Ue,writeFileSync as qe}from"node:fs";import{join as y}from"node:path";import{closeSync as Ce,fstatSync as Be,lstatSync as Fe,mkdirSync as Le,openSync as Ne,readSync as De,writeSync as Ge}from"node:fs";import{join as L}from"node:path";var x=({branch:e="detached"})=>`${P}/${e.replace(/[^\p{L}\p{N}._-]+/gu,"-").slice(0,80).replace(/\.$/,"-")}`,Ie=k.recordBytes*.9;function Me(e){let o=x(e),t=n=>{let r=Fe(L(e.root,n),{throwIfNoEntry:!1});
if(r?.isSymbolicLink())throw new m(`${n} is a link, and records are never written through one.`,"Remove the link.");return r};for(let n of[P,o])t(n);for(let n=1;;n++){let r=`${o}/ledger${n>1?`-${n}`:""}\
.jsonl`;if((t(r)?.size??0)<Ie)return r}}function me(e,o){let t;try{let n=Me(e);return Le(L(e.root,x(e)),{recursive:!0}),t=Ne(L(e.root,n),"a+"),o(t),n}catch(n){if(n instanceof m)throw n;let{code:r}=n;throw new m(
`The ledger in ${x(e)} cannot be written (${r}).`,"Make that a folder that you may write to, on a disk with room.")}finally{t!==void 0&&Ce(t)}}var Lt=e=>me(e,()=>{});function Nt(e,o){return me(e,t=>{let{
size:n}=Be(t),r=Buffer.from(`
`);n>0&&De(t,r,0,1,n-1);let i=Buffer.from(`${r.toString()===`
`?"":`
`}${JSON.stringify(o)}
`);if(Ge(t,i)<i.length)throw Object.assign(new Error("short write"),{code:"ENOSPC"})})}var Je=e=>e.toString("latin1").split("\0").filter(Boolean),pe=e=>Buffer.from(e,"latin1").toString();function ue(e,o){let[t,n]=[y(o,"index"),y(o,"objects")];if(We(y(n,"info"),{recursive:!0}),qe(y(n,"in\
fo","alternates"),`${e.objects}
`),_e(e.index)){let{atime:r,mtimeMs:i}=He(e.index);Ae(e.index,t),Ue(t,r,Math.floor(i/1e3))}return{cwd:e.root,env:{GIT_INDEX_FILE:t,GIT_OBJECT_DIRECTORY:n}}}var Ve={1:8,u:10,"?":1};async function Ke(e){
let o=["status","--porcelain=v2","-z","--untracked-files=all","--no-renames","--ignore-submodules=none"],t={changed:[],deleted:[],dirtySubmodules:[]};for(let n of Je(await u(o,e))){let r=n.split(" "),
[i="",s="",a=""]=r,c=r.slice(Ve[i]??r.length).join(" ");c===""||c.endsWith("/")||(i==="1"&&/^S.(M.|.U)$/.test(a)&&t.dirtySubmodules.push(pe(c)),i==="1"&&s[1]==="D"?t.deleted.push(c):(i!=="1"||s[1]!=="\
.")&&t.changed.push(c))}return t}async function Qe(e,o){let t=(await u(["ls-files","-z","-v"],o)).toString("latin1"),n=r=>le(y(e,pe(r)),{throwIfNoEntry:!1})!==void 0;return[...t.matchAll(/(?:^|\0)([a-zS]) ([^\0]+)/g)].
filter(([,r,i=""])=>r?.toUpperCase()!=="S"||n(i)).map(([,,r=""])=>r)}function Ye(e){let o=x(e),t=r=>le(y(e.root,r),{throwIfNoEntry:!1})?.isDirectory()??!1;if(!t(o.split("/")[0]??"")||!t(o))return[];let n=r=>ze(
y(e.root,r),{withFileTypes:!0}).flatMap(i=>i.isDirectory()?n(`${r}/${i.name}`):[`${r}/${i.name}`]);return n(o).filter(z).map(r=>Buffer.from(r).toString("latin1"))}async function he(e,o){let t=["-c","c\
ore.splitIndex=false","-c","core.safecrlf=false"],n=async(f,d)=>{d.length!==0&&await u([...t,"update-index",...f,"-z","--stdin"],{...o,input:Buffer.from(`${d.join("\0")}\0`,"latin1")})},[{changed:r,deleted:i,
dirtySubmodules:s},a]=await Promise.all([Ke(o),Qe(e.root,o)]);return await n(["--no-assume-unchanged"],a),await n(["--no-skip-worktree"],a),await n(["--force-remove"],i),await n(["--info-only","--add",
"--remove","--replace"],[...new Set([...r,...a,...Ye(e)])]),{tree:(await u([...t,"write-tree","--missing-ok"],o)).toString().trim(),dirtySubmodules:s}}function rt(e,o){let t=new Map,n=r=>{let i=t.get(r)??e.read(r).then(s=>s&&fe(s));return t.set(r,i),i};return{root:async r=>n(r===g?(await o).tree:`${r}^{tree}`),async list(r){let i=await n(r);if(i)return i;
throw new m(`The tree ${r} is missing from this clone.`,"Fetch again, or clone again.")}}}async function ot(e,o,t){let n=t===g&&Xe(N(e.gitDir,"MERGE_HEAD"))?["MERGE_HEAD"]:[],{stdout:r}=await S(["merg\
e-base",o,t===g?e.head:t,...n],{cwd:e.root}),[i]=b(r);if(i!==void 0||t!==g||!e.shallow)return i;throw new m("This clone is too shallow to show where the branch left its base.","Run `git fetch --unshal\
low`.")}function nt(e,o,t,n){let r=V(rt(t,n)),i=async(a,c)=>{let f=a===g&&(await n).dirtySubmodules.find(d=>J(A(c),d,U));if(f)throw new m(`The submodule ${h(f)} has changes that no stamp can cover.`,"\
Commit them in the submodule, or discard them.")},s=async({id:a,path:c,limit:f})=>{let d=await t.read(a);return d?T(d,f):R(N(e.root,c),f)};return{blob:s,files:r.files,digest:a=>i(a.commit,a.scope).then(
()=>r.digest(a)),difference:a=>i(a.to,a.scope).then(()=>r.difference(a)),async file({commit:a,path:c,limit:f}){let[d]=await r.files({commit:a,scope:{only:[c]}});return d?q(d.mode)?s({id:d.id,path:c,limit:f}):
E:null},async changes({base:a,head:c}){let f=await ot(e,a,c);if(f===void 0)return null;let d=await r.difference({from:f,to:c,scope:{}});return d&&{baseTip:a,mergeBase:f,files:d}},async commits({base:a,
head:c}){return(await u(["log","-z","--reverse","--no-show-signature","--max-count=250","--format=%H %B",`${a}..${c}`,"--"],o)).toString().split("\0").filter(Boolean).map(d=>({sha:d.slice(0,40),message:d.
slice(41),byBot:!1}))}}}async function D(e,o){let t=Ze(N(tt(),"doneness-")),n=ue(e,t),r=he(e,n),i=r.catch(()=>{}),s=new v(n);try{return await o(nt(e,n,s,r))}finally{s.close(),await i,et(t,{recursive:!0,
force:!0,maxRetries:3})}}function it(e,o){Z(e);let t=[...o,...[...e.contract.claims,...ie(e)].filter(({id:r})=>!o.some(i=>i.id===r))],n=e.ask.each(t,r=>{if(r.run===void 0)return[];let i=te(r.run),s=r.withdrawn===void 0&&!W(_(
r),e.task.horizon)&&ee(e,r).applies!=="no"&&ne(()=>oe.judge(i,r,e)).state!=="met";return[{claim:r,options:i,scope:re(e,r,i),due:s}]});return{claims:t,runnable:n.flat(),obstacles:[]}}function ge(e,o,t,n=[]){
let r=new Y(o,t),i=s=>({claims:[],runnable:[],obstacles:s});return r.step(()=>{let{contract:s,findings:a}=ae({task:e,ask:r});return s?X(()=>it({task:e,ask:r,contract:s},n),c=>i([se(c)])):i(a)})}import{resolve as ye}from"node:path";async function we(e){let t=["rev-parse",...["--show-toplevel","--absolute-git-dir","--git-path","index","--git-path","objects"],"--is-shallow-repository","HEAD","--symbolic-full-name","HEAD","--"],{ok:n,
stdout:r,stderr:i}=await S(t,{cwd:e}),[s,a,c="",f="",d,l="",w=""]=b(r);if(s===void 0||a===void 0)throw/not a git repository|must be run in a work tree/.test(i)?new m("This folder is not in a git worki\
ng tree.","Go to your checkout, or start one with `git init`."):new m(`git cannot open this repository: ${i.split(`
`)[0]}`,"Mend what git reports, and try again.");if(!n)throw new m("This branch has no commits yet, so there is nothing to stamp evidence with.","Make a first commit.");if(l.length!==40)throw new m("T\
his repository uses SHA-256 object ids.","doneness needs SHA-1 ids, as GitHub uses.");let xe=/^refs\/heads\/(.+)/.exec(w)?.[1];return{root:s,gitDir:a,index:ye(e,c),objects:ye(e,f),shallow:d==="true",head:l,
branch:xe}}var be=e=>e.replace(/^refs\/(heads|remotes\/[^/]+)\//,""),st=[/^refs\/remotes\/origin\/HEAD$/,/^refs\/remotes\/origin\/main$/,/^refs\/remotes\/origin\/master$/,/^refs\/remotes\/.+\/HEAD$/,/^refs\/heads\/main$/,
/^refs\/heads\/master$/];async function at(e){let t=b(await u(["for-each-ref","--format=%(refname) %(objectname) %(symref)",...["refs/remotes/*/HEAD","refs/remotes/origin/main","refs/remotes/origin/ma\
ster","refs/heads/main","refs/heads/master"]],{cwd:e})).map(s=>s.split(" ")),[n,r,i]=st.map(s=>t.find(([a=""])=>s.test(a))).find(Boolean)??[];if(n&&r)return{commit:r,name:be(i||n)};throw new m("There \
is no base branch: no remote has a default branch here, and there is no `main` or `master`.","Name it with `--base REF`. If this clone has only one branch, fetch the base first: `git fetch origin main\
:refs/remotes/origin/main`.")}async function Se(e,o){if(o===void 0)return at(e);for(let t of o.startsWith("-")?[]:[o,`origin/${o}`]){let{ok:n,stdout:r}=await S(["rev-parse",`${t}^{commit}`,"--symbolic\
-full-name",t,"--"],{cwd:e}),[i,s=""]=b(r);if(n&&i)return{commit:i,name:s.startsWith("refs/")?be(s):o}}throw new m(`The base ${h(o)} is not a branch or commit of this repository.`,"Check its spelling,\
 or fetch it first.")}function ct(e){let o=R(e,k.recordBytes);if("text"in o)return o.text;throw new m(`${e}: ${o.refused.message}`,o.refused.fix)}async function jr({base:e,horizon:o="merge",body:t,attempt:n,role:r},i=process.
cwd()){let s=Se(i,e);s.catch(()=>{});let a=await we(i),c=await s,{head:f,branch:d}=a,l=t===void 0?void 0:ct(t),w={now:Date.now(),horizon:o,head:f,content:g,base:c.commit,contractAt:c.commit,baseName:c.
name,branch:d,description:l,attempt:n?.trim()||void 0,role:r?.trim()||void 0};return{checkout:a,task:w}}var Pr=({checkout:e,task:o})=>D(e,t=>C((n,r)=>ce(o,n,r),t));async function Cr({checkout:e,task:o},t){
let n=await D(e,i=>C((s,a)=>ge(o,s,a,t),i)),[r]=n.obstacles;if(r)throw new m($(r),r.fix);return n}function Br({claims:e,runnable:o},t,n){let r=o.find(({claim:s})=>s.id===t)??o.find(({claim:s})=>j(s.id,
t));if(r)return r;let i=G(t,o.map(({claim:s})=>s.id));throw e.some(({id:s})=>j(s,t))?new m(`The claim ${h(t)} has no \`run\` command.`,i):new m(`There is no claim ${h(t)} in the contract on ${h(n)}, o\
r in a valid manifest of this task.`,i)}export{$e as a,ht as b,Te as c,ve as d,bt as e,Re as f,St as g,Lt as h,Nt as i,R as j,D as k,jr as l,Pr as m,Cr as n,Br as o};

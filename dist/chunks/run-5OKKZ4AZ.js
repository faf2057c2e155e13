import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a as fe}from"./chunk-7I6QALLR.js";import{a as je,b as Oe,c as Re}from"./chunk-PW6CLP6S.js";import{a as ve,b as Pe,c as Te}from"./chunk-VYWJXDA6.js";import{c as V,d as X,e as Q}from"./chunk-G7GFXSNC.js";
import"./chunk-DRYOUSAY.js";import{a as C}from"./chunk-7VZZ72RE.js";import{A as Y,B as j,C as q,D as E,Fa as xe,fb as R,gb as Se,hb as z}from"./chunk-OXOCJBXS.js";import{B as ke,a as F,
b as w,e as ge,f as he,i as ye,j as be,l as we,v as $e}from"./chunk-BPLHFFTG.js";import{b as O,c as A,i as b,j as S,l as de,n as ue}from"./chunk-OYNEQ4PP.js";import{e as U}from"./chunk-5ZLWICUL.js";import{isDeepStrictEqual as Vt}from"node:util";var _=U(Y(),1);function M(e,n,t,o){let s=(0,_.parseDocument)(e.replaceAll("	"," "),{uniqueKeys:!1}).getIn(n,!0),r=(0,_.isCollection)(s)?e.lastIndexOf((0,_.isSeq)(s)?"]":"}",(s.range?.[1]??0)-1):-1;if(r===
-1)return e;let i=/^[ \t]+(?=")/m.exec(e)?.[0]??"  ",[c,m]=[i.repeat(n.length),i.repeat(n.length+1)],f=(t===void 0?"":`${JSON.stringify(t)}: `)+JSON.stringify(o,null,i),a=e.slice(0,r).trimEnd(),l=/[[{]$/.
test(a)?"":",";return`${a}${l}
${m}${f.replaceAll(`
`,`
${m}`)}
${c}${e.slice(r)}`}import{lstatSync as pt,mkdirSync as mt,readFileSync as Ae,realpathSync as Z,renameSync as ft,rmSync as dt,statSync as ut,writeFileSync as Ce}from"node:fs";import{createRequire as gt}from"node:module";
import{dirname as ee,isAbsolute as ht,join as L,relative as yt,sep as bt}from"node:path";var N=ee(gt(import.meta.url).resolve("doneness/package.json")),k=e=>Ae(L(N,e),"utf8"),W=(e,n,t,o)=>e.has(n)?{path:n,
action:"keep"}:{path:n,action:"create",text:t,copied:o};function G({root:e},n,t,o){let s=Ae(L(e,n),"utf8"),r=s.startsWith("\uFEFF")?"\uFEFF":"",i=s.includes(`\r
`)&&!/(?<!\r)\n/.test(s);return{path:n,action:"extend",text:r+(i?t.replace(/\r?\n/g,`\r
`):t),added:o}}function wt(e,n){try{let t=L(e,n);for(;!pt(t,{throwIfNoEntry:!1});)t=ee(t);let o=yt(Z(e),Z(t));return ht(o)||o.split(bt)[0]===".."}catch(t){return t.code!=="ENOTDIR"}}function $t(e,n){let t=`${e}\
.${process.pid}.tmp`;try{Ce(t,n,{flag:"wx",mode:ut(e).mode}),ft(t,e)}finally{dt(t,{force:!0})}}function Ee({root:e},n,t){if(n.action==="keep"||n.action==="fail")return n;let o=(r,i)=>({path:n.path,action:"\
fail",why:r,fix:i});if(wt(e,n.path))return o("It is behind a link that leads out of the repository, or nowhere.","Replace the link.");if(t)return n;let s=L(e,n.path);try{return mt(ee(s),{recursive:!0}),
n.action==="create"?Ce(s,n.text,{flag:"wx"}):$t(Z(s),n.text),n}catch(r){let{code:i}=r;return o(`It cannot be written (${i}).`,"Make its folder one that you may write to.")}}import{existsSync as Ft}from"node:fs";import{delimiter as Mt,join as Nt,posix as qe}from"node:path";import{posix as Tt}from"node:path";var _e=8,x=e=>F(e??void 0).map(String),kt=/(?<=^|\/)\*\*(?=\/|$)/g,Ie=/([^*?\]/])\?/;function te(e){if(Ie.test(e))return["$1",""].flatMap(i=>te(e.replace(Ie,i)));let[,n,t,o,s]=/^((?:.*\/)?)([^/]*?)\*\*([^/]*)(.*)$/.
exec(e.replace(kt,"\0"))??[];return n===void 0?[e]:(t?[`${t}*${o}`,`${t}*/**${o?`/*${o}`:""}`]:[`**/*${o}`]).flatMap(i=>te(`${n}${i}${s}`.replaceAll("\0","**")))}function xt(e){let n=e.match(/\?|\*\*/g)??
[];if(/(?<!\\)\+|[{}]|\\[\]\\]|\\\[|^\.?\/|\*{3}/.test(e)||n.length>_e)return;let t=w(te(e.replace(/\\([*?])/g,"[$1]").replace(/\\(.)/g,"$1")));return t.length>_e||t.some(o=>o.includes("?")||ge(o))?void 0:
t}function ne(e){let n=[];for(let t of e){let o=xt(t.replace(/^!/,""));if(!o)return;let s=n.at(-1);if(t.startsWith("!"))for(let r of n)r.push(...o.map(i=>`!${i}`));else s&&!s.at(-1)?.startsWith("!")?s.
push(...o):n.push(o)}return n}function Fe(e){return e.some(n=>n.startsWith("!"))?void 0:ne(e)?.flat()}function St(e,n){let t=s=>x(e[s]).filter(r=>{let i=r.replace(/^!/,"");return!i.endsWith("/")&&!(we(
i)&&n(i))});if(e.paths)return ne(t("paths"))?.map(s=>({paths:s}));let o=Fe(t("paths-ignore"));return o&&[o.length>0?{ignore:o}:{}]}function jt(e){if(e.branches)return ne(x(e.branches))?.map(t=>t.join()===
"**"?{}:{base:t});let n=Fe(x(e["branches-ignore"]));return n&&[n.length>0?{base:n.map(t=>`!${t}`)}:{}]}function Me(e,n){let[t,o]=[St(e,n),jt(e)];return t&&o&&t.flatMap(s=>o.map(r=>({...s,...r})))}var Ne=e=>e.
replace(/[\\*?+[\]!]/g,"\\$&");var We=["always","maybe","never"],D=e=>We.findLast(n=>e.includes(n))??"always",Ot=e=>We.find(n=>e.includes(n))??"never",Rt=e=>e?"always":"never",vt={"always()":"true","success()":"true","failure()":"f\
alse","cancelled()":"false",true:"true",false:"false"};function Pt(e,n){let t=f=>/^'[^']*'$/.test(f)?f.slice(1,-1):new Map(Object.entries({...vt,...n})).get(f),[,o="",s,r=""]=/^(\S+?) ?([=!]=) ?(\S+)$/.
exec(e)??[],[i,c]=s?[t(o),t(r)]:[t(e.replace(/^! ?/,"")),"true"];if(i===void 0||c===void 0)return"maybe";let m=s?s==="!=":e.startsWith("!");return Rt((s?i.toLowerCase()===c.toLowerCase():i!=="false")!==
m)}function De(e,n){if(typeof e!="string")return e===!1?"never":"always";let t=e.replace(/\s+/g," ").replace(/^ ?(\$\{\{ ?)?| ?(\}\} ?)?$/g,"");return/(?<![a-z])\(/i.test(t)?"maybe":Ot(t.split("||").map(
o=>D(o.split("&&").map(s=>Pt(s.trim(),n)))))}var K=".github/workflows",h=e=>j(e)?e:{},v=e=>(typeof e=="string"||typeof e=="number")&&`${e}`.trim()||void 0;function Je(e){let n=[],t=[];for(let o of e.files.filter(s=>/^\.github\/workflows\/[^/]+\.ya?ml$/.
test(s))){let s=Tt.basename(o);if(xe(s)||!e.has(o))continue;let r=e.parse(o,q);if("problem"in r){t.push(`${O({...r.problem,file:o})} Its jobs are left out.`);continue}let i=h(r.document.data);(!i.on||
!j(i.jobs))&&t.push(`${o} is left out: it lacks \`on\` or \`jobs\`.`);let c=j(i.on)?Object.keys(i.on):x(i.on),m=Object.fromEntries(c.map(f=>[f,h(h(i.on)[f])]));n.push({file:s,name:v(i.name)??o,on:m,data:i})}
return{workflows:n,notes:t}}var At=/\$\{\{.*?\}\}/gs,Ct=100;function Et(e){if(!j(e))return 1/0;let n=t=>Array.isArray(t)?Math.max(0,...t.map(o=>JSON.stringify(o).length+2)):1/0;return Object.entries(e).
reduce((t,[o,s])=>t+(o==="exclude"?0:n(s)),0)}function _t(e,n){let t=v(n.name)??e,o=t.replace(At,"*"),{matrix:s}=h(n.strategy);return s===void 0||/\$\{\{[^}]*\bmatrix\b/.test(t)?o:o!==t?o.replace(/\*?$/,
"*"):t.length+Et(s)<Ct?`${t} (*)`:`${t} (*`}function It(e,n){let t=Array.isArray(n.steps)?n.steps.map(h):[],o=[n,e.data].map(c=>h(h(c.defaults).run)),s=t.flatMap(c=>{let m=[c,...o].map(f=>v(f["working\
-directory"])).find(Boolean)??".";return v(c.run)===void 0?[]:[{folder:m,text:String(c.run)}]}),r=v(n.environment)??v(h(n.environment).name),i=r!==void 0&&!r.includes("${{")&&h(n.environment).deployment!==
!1;return{lines:s,uses:[n,...t].flatMap(c=>v(c.uses)??[]),environments:i?[r]:[]}}function I(e,n,t){let o=new Map(Object.entries(h(e.data.jobs)).map(([i,c])=>[i,h(c)])),s=new Map,r=i=>{let c=o.get(i);if(!c||
s.has(i))return s.get(i)??"never";s.set(i,"never");let m=/always\(\)|cancelled\(\)/.test(String(c.if))?[]:x(c.needs);return s.set(i,D([De(c.if,t),...m.map(r)])),r(i)};return[...o].flatMap(([i,c])=>{let m=D(
[r(i),c["continue-on-error"]?"maybe":"always"]),f={id:i,check:_t(i,c),runs:m,...It(e,c)};if(c.uses===void 0)return[f];let a=n.filter(g=>g!==e),l=a.find(({file:g})=>c.uses===`./${K}/${g}`),p=l?I(l,a,t):
[];if(p.some(g=>g.runs!=="always"))return p.map(g=>({...g,id:`${i}-${g.id}`,check:`${f.check} / ${g.check}`,runs:D([m,g.runs])}));let[d,$]=[p.flatMap(g=>g.lines),p.flatMap(g=>g.environments)],u=[...f.
uses,...p.flatMap(g=>g.uses)];return[{...f,check:`${f.check} / *`,lines:d,uses:u,environments:$}]})}function P(e){let n=E(e);return"document"in n?h(n.document.data):{}}var Wt=/^(test|lint|type-?check|check|build|e2e|format:check)([:-][\w:-]+)?$/,Dt=/fix|watch|write|update|dev|serve|:ui$/,Jt={"pnpm-l\
ock.yaml":"pnpm","yarn.lock":"yarn","bun.lock":"bun","bun.lockb":"bun"},qt={npm:"npm test --workspaces --if-present",pnpm:"pnpm -r test"};function Lt(e,n){let{scripts:t,workspaces:o,packageManager:s}=P(
e.text("package.json")),r=s??P(n.text("package.json")).packageManager,i=/^(npm|pnpm|yarn|bun)@/.exec(String(r))?.[1]??Object.entries(Jt).find(([a])=>e.nearby(a))?.[1]??(e.nearby("pnpm-workspace.yaml")?
"pnpm":"npm"),c=a=>new RegExp(`\\b(npm|pnpm|yarn|bun|turbo|lerna)\\b.* ${a}( |$)`),m=Object.entries(h(t)).filter(([a,l])=>Wt.test(a)&&!Dt.test(a)&&typeof l=="string").filter(([,a])=>!String(a).includes(
"no test specified")).map(([a,l])=>({name:a,command:`${i} ${a==="test"&&i!=="bun"?"":"run "}${a}`,seenAs:c(a),delegates:/workspaces|\b(turbo|lerna|nx)\b|pnpm (-r|--recursive)\b| -ws\b/.test(String(l))})),
f=(o!==void 0||e.has("pnpm-workspace.yaml"))&&qt[i];return f&&!m.some(({name:a})=>a==="test")?[...m,{name:"test",command:f,seenAs:c("test"),delegates:!0}]:m}var Gt=/^(pyproject\.toml|setup\.(cfg|py)|tox\.ini|Pipfile|requirements[\w.-]*\.txt)$/,
Kt={"uv.lock":"uv","poetry.lock":"poetry","pdm.lock":"pdm","Pipfile.lock":"pipenv"},se=e=>(process.env.PATH??"").split(Mt).some(n=>["",".exe"].some(t=>Ft(Nt(n,e+t))));function Ht(e){let n=e.files.filter(
p=>Gt.test(p));if(n.length===0&&e.path!==".")return[];let t=p=>n.some(d=>p.test(e.text(d))),o=Object.entries(Kt).find(([p])=>e.nearby(p))?.[1],s=o?`${o} run python`:se("python")?"python":"python3",r=(p,d,$=`\
-m ${d}`)=>({name:p,command:`${s} ${$}`,seenAs:new RegExp(`^(?!.*\\b(install|add)\\b).*\\b${d}\\b`),writes:"__pycache__"}),i=p=>n.length>0||/^(tests?\/|[^/]+$)/.test(p),[c]=e.files.filter(p=>/(^|\/)(test\w*|\w+_test)\.py$/.
test(p)&&i(p)),m=qe.dirname(c??""),f=m==="."||e.has(`${m}/__init__.py`)||!/^[\w./-]+$/.test(m),a=t(/pytest/)||e.has("pytest.ini")||!/\bunittest\b/.test(e.text(c??"")),l=e.has("manage.py")?r("test","ma\
nage.py test","manage.py test"):r("test","unittest",`-m unittest${f?"":` discover -s ${m}`}`);return[...c?[a&&(t(/pytest/)||!e.has("manage.py"))?r("test","pytest"):l]:[],...t(/\[tool\.ruff/)||e.has("r\
uff.toml")?[r("lint","ruff","-m ruff check")]:[],...t(/\[(tool\.)?mypy/)||e.has("mypy.ini")?[r("typecheck","mypy","-m mypy .")]:[]]}var Bt=e=>["test","lint","typecheck","check"].filter(n=>new RegExp(`\
^${n} *:(?!=)`,"m").test(e.text("Makefile"))).map(n=>({name:n,command:`make ${n}`,seenAs:new RegExp(`\\bmake\\b.* ${n}( |$)`)}));function Ut(e,n){let t=r=>/^\[workspace\]/m.test(r),o=e.path!=="."&&t(n.
text("Cargo.toml"));return!e.has("Cargo.toml")||o?[]:[{name:"test",command:`cargo test${t(e.text("Cargo.toml"))?" --workspace":""}`,seenAs:/\bcargo\b.* (test|nextest)\b/,writes:"target"}]}var Yt=e=>e.
has("go.mod")?[{name:"test",command:"go test ./...",seenAs:/\bgo test\b/}]:[],zt=[Bt,Lt,Ht,Ut,Yt];function Le(e,n){let t=n==="."?"":`${n}/`,o=r=>r==="."?[r]:[r,...o(qe.dirname(r))],s={path:n,files:e.files.
filter(r=>r.startsWith(t)).map(r=>r.slice(t.length)),has:r=>e.has(t+r),text:r=>e.text(t+r),nearby:r=>o(n).find(i=>e.has(`${i}/${r}`))};return zt.flatMap(r=>r(s,e))}var J=60,oe=e=>({hooks:[{type:"command",...e}]}),Ge={claude:{file:".claude/settings.json",events:["Stop","SessionStart"],entry:e=>oe({command:e,timeout:J}),reads:"CLAUDE.md"},codex:{file:".codex/hooks\
.json",events:["Stop","SessionStart"],entry:e=>oe({command:e,timeout:J}),step:"In Codex, trust the project and approve both hooks under `/hooks`. Until then it skips them."},cursor:{file:".cursor/hook\
s.json",events:["stop","sessionStart"],entry:e=>({command:e,timeout:J}),versioned:!0},gemini:{file:".gemini/settings.json",events:["AfterAgent","SessionStart"],entry:e=>oe({name:"doneness",command:`${e}\
; exit 0`,timeout:J*1e3}),reads:"GEMINI.md"},copilot:{file:".github/hooks/doneness.json",events:["agentStop","sessionStart"],entry:e=>({type:"command",bash:e,powershell:e,timeoutSec:J}),versioned:!0}},
Xt='node "$(git rev-parse --show-toplevel)/node_modules/doneness/dist/cli.js"';function Qt(e){let n=w(e.flatMap(t=>t.toLowerCase().split(/[,\s]+/)).filter(Boolean));return(n.length>0?n:[e.join()]).map(
t=>{let o=Object.entries(Ge).find(([s])=>s===t);if(o)return o;throw new A(`--agent cannot be ${b(t||"blank")}.`,ue(t,Object.keys(Ge)))})}var Zt=e=>/doneness.*\bhook\b/.test(JSON.stringify(e));function en(e,n,t){
let{file:o,events:s,versioned:r}=n,i=n.entry(t),c={...r&&{version:1},hooks:Object.fromEntries(s.map(y=>[y,[i]]))},m=`${JSON.stringify(c,null,2)}
`;if(!e.has(o))return{path:o,action:"create",text:m};let f=y=>({path:o,action:"fail",why:y,fix:`Mend it and run this again, or merge this into it by hand: ${JSON.stringify(c)}`}),a=e.read(o);if("refus\
ed"in a)return f(a.refused.message);if(a.text.trim()==="")return G(e,o,m,m);let l=E(a.text);if("problem"in l)return f(`Line ${l.problem.line}: ${l.problem.message} ${l.problem.fix}`);let p=l.document.
data;if(!j(p))return f("It does not hold a JSON object.");let{hooks:d={}}=p;if(!j(d)||s.some(y=>y in d&&!Array.isArray(d[y])))return f("Its `hooks` is not an object of lists.");let $=s.filter(y=>!F(d[y]).
some(Zt));if($.length===0)return{path:o,action:"keep"};let{text:u}=a;r&&!("version"in p)&&(u=M(u,[],"version",1)),"hooks"in p||(u=M(u,[],"hooks",{}));for(let y of $)u=y in d?M(u,["hooks",y],void 0,i):
M(u,["hooks"],y,[i]);let g=Object.fromEntries($.map(y=>[y,[...F(d[y]),i]]));return Vt(P(u),{...c,...p,hooks:{...d,...g}})?G(e,o,u,`${$.join(" and ")}: ${JSON.stringify(i)}
`):f("It cannot be added to safely: a key may stand twice in it.")}var Ke="<!-- doneness -->",tn=e=>`${Ke}

## When work is done

\`.github/doneness.yml\` says what must be true before work may stop.

- Before you say that you are done, run \`${e} check\`, and do what it says next.
- \`${e} run\` runs the claims' commands and records the results. Commit \`.doneness/\` with your work, and never edit it by hand.
- If a claim cannot be verified here, say so: \`${e} block CLAIM --needs "what is lacking"\`.
- \`waiting\` means that CI or a person is next, and you may stop. Never loosen the contract to pass, and leave approvals, confirmations and waivers to people.
`;function nn(e,n){let t=e.files.find(i=>/^agents\.md$/i.test(i))??"AGENTS.md",o=tn(n);if(!e.has(t))return{path:t,action:"create",text:o};let s=e.read(t);if("refused"in s)return{path:t,action:"fail",why:s.
refused.message,fix:s.refused.fix};if(s.text.includes(Ke))return{path:t,action:"keep"};let r=s.text===""?"":s.text.endsWith(`
`)?`
`:`

`;return G(e,t,s.text+r+o,o)}function He(e,n){let t=Qt(n),{dependencies:o,devDependencies:s}=P(e.text("package.json")),r=[o,s].some(f=>"doneness"in h(f)),i=r?Xt:"doneness",c=f=>!/AGENTS\.md|doneness/.
test(e.text(f))&&!(e.text(f)&&e.text(f)===e.text("AGENTS.md")),m=`The hooks call \`doneness\`, which is not on the PATH, so they do nothing yet. Run \`npm install -g "${N}"\`.`;return{files:[...t.map(
([f,a])=>en(e,a,`${i} hook ${f}`)),nn(e,r?"node_modules/.bin/doneness":"doneness")],steps:[...r||se("doneness")?[]:[m],...t.flatMap(([f,{reads:a,step:l}])=>[...l?[l]:[],...a&&c(a)?[`Put the line \`@AGE\
NTS.md\` in ${a}, which is what ${f} reads.`]:[]])]}}var B=U(Y(),1);import{posix as an}from"node:path";import{posix as re}from"node:path";var sn=/^([\p{L}\p{N}_@][\p{L}\p{N}_@. -]*\/){1,3}(package\.json|pyproject\.toml|setup\.py|requirements\.txt|Cargo\.toml|go\.mod)$/u,on=/(^|\/)(node_modules|vendor|third_party|examples?|templates?|(__)?fixtures(__)?|testdata|tests?)\//;
function rn(e,n){if(!e.has(n))return[];let t=e.parse(n,E);return"problem"in t?[`${O({...t.problem,file:n})} Its scripts are left out.`]:[]}function Be(e){let n=e.files.filter(s=>sn.test(s)&&!on.test(s)),
t=w([".",...n.map(s=>re.dirname(s))]);return{projects:t.map(s=>{let{name:r,dependencies:i,devDependencies:c,peerDependencies:m}=P(e.text(`${s}/package.json`));return{folder:s,name:typeof r=="string"?r:
void 0,scripts:Le(e,s),needs:[i,c,m].flatMap(f=>Object.keys(h(f)))}}),notes:t.flatMap(s=>rn(e,re.join(s,"package.json")))}}function Ue(e){let n=({project:{folder:t},script:{command:o}})=>{if(t===".")return o;
let s=`cd ${t.includes(" ")?`"${t}"`:t} && ${o}`;return e.length>1?`(${s})`:s};return w(e.map(n)).join(" && ")}function Ye(e,n){let t=new Set([e]);for(let{needs:o}of t)for(let s of n)s.name&&s.folder!==
"."&&o.includes(s.name)&&t.add(s);return[...[...t].map(({folder:o})=>`${o}/**`),"*","!*.md"]}function ie({lines:e},n){let t=(...o)=>re.join(...o).replace(/\/$/,"");return e.flatMap(({folder:o,text:s})=>{
let r=t(o);return s.split(/&&|[;\n]/).flatMap(i=>{let c=i.trim().replace(/["']/g,"");/^cd /.test(c)&&(r=t(r,c.slice(3)));let m=[...c.matchAll(/ (?:-w|-C|-F|--workspace|--filter|--prefix|--dir|--cwd|workspace)[ =](\S+)/g)],
f=a=>m.length===0?a.folder===r:m.some(([,l=""])=>l===a.name||t(r,l)===a.folder);return(/^(#|echo )/.test(c)?[]:n.filter(f)).flatMap(a=>a.scripts.filter(({seenAs:l})=>l.test(c)).map(l=>({project:a,script:l})))})})}var cn=8,ae=({file:e})=>e.replace(/\.ya?ml$/,""),ce=({uses:e})=>e.some(n=>/\/doneness(@|$)/i.test(n));function ze({repository:e,notes:n},{file:t,on:o},s){let r=Me(o[s]??{},i=>e.isFolder(i));return r?.
length?r:(n.push(`${t} is left out: its ${b(s)} filters cannot be said as a \`when\`. Add its claims by hand.`),[])}function ln(e,n){let{file:t,on:o}=n,s=x(o.pull_request?.types??["opened","synchroniz\
e"]);if(!o.pull_request||!s.includes("opened")||!s.includes("synchronize"))return o.push&&Object.keys(o.push).every(i=>i.startsWith("paths"))&&e.notes.push(`${t} is left out: it runs on \`push\` alone, \
and so not for forks. Add \`pull_request\`.`),[];let r={"github.event_name":"pull_request","github.ref":"refs/pull/N/merge",...s.includes("ready_for_review")&&{"github.event.pull_request.draft":"false"}};
return I(n,e.workflows,r).filter(i=>!ce(i))}function pn(e,n,t){let{file:o}=n,s=t.filter(({runs:l})=>l==="always"),r=t.filter(({runs:l})=>l!=="never");if(s.length===0){let l=S(r.map(({id:p})=>b(p)));return l&&
e.notes.push(`${o} is left out: ${l} may be skipped, and a skipped job is no success.`),[]}let i=({check:l})=>de(l,ke)||t.some(p=>p.runs!=="always"&&be(l,p.check)),c=s.filter(l=>!i(l)).map(l=>{let p=l.
check.endsWith(" / *")&&l.uses.some(d=>/\.ya?ml@/.test(d));return{names:[l.id,`${ae(n)}-${l.id}`],comment:p?"The called workflow is elsewhere, and may skip jobs. If it never does, remove `allow`.":void 0,
claim:{says:`The ${l.id} job of ${o} passes`,check:{name:l.check,workflow:o,allow:p?"skipped":void 0}},chores:ie(l,e.projects)}}).filter(({chores:l})=>s.length<=cn||l?.length),m={names:[ae(n),`${ae(n)}\
-workflow`],comment:"Covers the jobs that have no claim of their own, such as those that are sometimes skipped.",claim:{says:`${o} succeeds as a whole`,workflow:o}},f=c.length<r.length?[...c,m]:c,a=ze(
e,n,"pull_request");return a.length>0&&!n.on.merge_group&&e.workflows.some(({on:l})=>l.merge_group)&&e.notes.push(`${o} does not run in the merge queue, which will wait for it. Add \`merge_group\` to it\
.`),a.flatMap(l=>f.map(p=>({...p,claim:{...p.claim,when:l}})))}var mn=({base:e},n)=>ye(he(e),[n]).length>0;function fn(e){let{repository:n,workflows:t,notes:o}=e,s=n.defaultBranch,r={"github.event_nam\
e":"push","github.ref":`refs/heads/${s}`,"github.ref_name":s},i=t.flatMap(a=>{let{push:l,workflow_call:p}=a.on,d=(l?.tags??l?.["tags-ignore"])&&!(l?.branches??l?.["branches-ignore"]);return I(a,t,r).filter(
({runs:u})=>u!=="never"&&(l??!p)).flatMap(({environments:u,runs:g})=>u.map(y=>{let ct=l&&!d&&g==="always"?ze(e,a,"push"):[];return{environment:y,conditions:ct.filter(lt=>mn(lt,s))}}))}),c=i.filter(({conditions:a})=>a.
length>0),m=c.filter(({environment:a})=>/prod|live/i.test(a)),f=w(i.map(({environment:a})=>b(a)));return c.length===0&&f.length>0&&o.push(`There is no claim on ${S(f)}: not every merge into ${b(s)} de\
ploys there.`),(m.length>0?m:c).flatMap(({environment:a,conditions:l})=>l.map(({base:p,...d})=>({names:[`deployed-${a}`],comment:"Followed after the merge, on a tracking issue that closes itself.",claim:{
says:`The change is deployed to ${a}`,when:d,horizon:"post-merge",deployment:a}})))}var Ve={test:"The tests pass",lint:"The linter passes",typecheck:"The types check","type-check":"The types check",check:"\
The checks pass"};function dn(e){let n=e.flatMap(t=>Object.keys(Ve).flatMap(o=>{let s=t.scripts.find(r=>r.name===o);return s?[{project:t,script:s}]:[]}));return n.filter(({script:t})=>!t.delegates||!n.
some(o=>o.script.name===t.name&&!o.script.delegates))}function un(e,n){let{project:t,script:o}=e,s=Ve[o.name]??o.name;if(t.folder===".")return{names:[o.name],claim:{says:s},chores:[e]};let r=Ye(t,n);return{
names:[an.basename(t.folder),t.folder].map(i=>`${i}-${o.name}`),claim:{says:`${s} in ${t.folder}`,when:{paths:r},watch:r},chores:[e]}}var gn=({id:e,check:n,lines:t,uses:o})=>/(?<!la)test|spec|\b[tn]ox\b|jest|mocha|cover|\.ya?ml@/i.
test([e,n,...o,...t.map(({text:s})=>s)].join());function hn(e,n,t){let o=e.filter(gn).map(s=>ie(s,t).map(({project:r})=>r));return o.some(s=>s.length===0||s.some(({folder:r})=>r==="."))?[]:n.filter(({
project:s})=>s.folder!=="."||o.length===0).filter(({project:s})=>!o.flat().includes(s))}function Xe(e,n){let t={repository:e,workflows:n,...Be(e)},o=n.map(p=>({workflow:p,jobs:ln(t,p)})).map(({workflow:p,
jobs:d})=>({jobs:d,drafts:pn(t,p,d)})).filter(({drafts:p})=>p.length>0),s=o.flatMap(({drafts:p})=>p),r=o.flatMap(p=>p.jobs).filter(({runs:p})=>p!=="never"),i=dn(t.projects),c=i.filter(({script:p})=>p.
name==="test"),m=s.find(({names:[p=""]})=>/^(unit-?)?tests?$/i.test(p));m&&!m.chores?.length&&c.length===1&&(m.chores=c);let a=(s.length===0?i:hn(r,c,t.projects)).map(p=>un(p,t.projects));return a[0]&&
(a[0].comment="No workflow runs this for pull requests, so authors record it with `doneness run`."),{drafts:[...s,...a,...fn(t)].map(p=>p.chores?.length?{...p,claim:{...p.claim,run:Ue(p.chores)}}:p),notes:w(
t.notes)}}import{existsSync as yn,statSync as bn}from"node:fs";import{join as le}from"node:path";var Qe=e=>e.toString().split("\0").filter(Boolean);async function wn(e,n){try{return(await Pe(e,n)).name}catch(t){if(n!==void 0||!(t instanceof A))throw t;return Q(await X(["branch","--show-current"],
{cwd:e}))[0]??"main"}}async function Ze(e,n){let t=Q((await V(["rev-parse","--show-toplevel"],{cwd:e})).stdout)[0]??(await ve(e)).root,[o,s]=await Promise.all([wn(t,n),X(["ls-files","-z","--cached","-\
-others","--exclude-standard"],{cwd:t})]),r=c=>yn(le(t,c)),i=c=>Te(le(t,c),$e.recordBytes);return{root:t,defaultBranch:o,files:[...new Set(Qe(s))].sort(),has:r,isFolder:c=>r(c)&&bn(le(t,c)).isDirectory(),
read:i,parse(c,m){let f=i(c);return"text"in f?m(f.text):{problem:f.refused}},text(c){let m=i(c);return"text"in m?m.text:""}}}async function H({root:e},n){let t=Buffer.from(n.map(o=>`${o}\0`).join(""));
return Qe((await V(["check-ignore","-z","--stdin"],{cwd:e,input:t})).stdout)}var tt="doneness.schema.json",pe="# The doneness App enforces this, so there are no workflows for it.",$n=[`# yaml-language-server: $schema=./${tt}`,"# What must be true before a pull request is done.\
 The version on the base branch is the one that holds."],kn=(e=!1)=>({names:["github-reviewed"],comment:"Without this, a pull request could weaken this contract, or the CI that it believes, unseen.",claim:{
says:"A person has agreed to the changes under .github",when:{paths:[".github/**"]},...e?{confirm:{self:!0}}:{approval:1}}}),et=e=>e.normalize("NFD").replace(new RegExp("\\p{M}","gu"),"").replace(/[^\w.-]+/g,
"-").replace(/^[_.-]+|-+$/g,"").slice(0,60)||"claim";function xn(e){let n=(s="")=>et(s).toLowerCase(),t=({names:s})=>e.some(r=>n(r.names[0])===n(s[0])&&r.names.at(-1)!==s.at(-1)),o=new Set;return e.map(
s=>{let r=et(s.names.at(t(s)?-1:0)??""),i=r;for(let c=2;o.has(i.toLowerCase());c++)i=`${r}-${c}`;return o.add(i.toLowerCase()),i})}function Sn(e,{says:n,when:t={},...o}){let s={says:n,...Object.keys(t).
length>0&&{when:t},...o},r=new B.Document({[e]:s},{aliasDuplicateObjects:!1});return(0,B.visit)(r,{Collection(i,c,m){c.flow=m.length>3}}),r.toString({lineWidth:0}).trimEnd().split(`
`)}function jn(e,{solo:n,app:t}){let o=xn(e),s=e.map(({comment:i,claim:c},m)=>[...i?[`# ${i}`]:[],...Sn(o[m]??"",c)].map(f=>`  ${f}
`).join("")),r=e.some(({claim:i})=>i.check&&i.run);return[...$n,...t?[pe]:[],"version: 1",...n?["waivers: { self: true } # You may waive on your own pull requests. So may an agent with your token."]:[],
`claims:${r?" # `check` is what the gate believes; `run` beside it is how an author rehearses it.":""}`,s.join(`
`)].join(`
`)}function On(e,n,t=!1){let{contract:o,problems:s}=z(n,e.read(n));return{files:[{path:n,action:"keep"}],notes:s.map(i=>`${O(i)} ${i.fix}`),steps:t&&o&&!o.settings.waivers?.self?[`To work alone, edit ${n}\
: set \`waivers: { self: true }\`, and put \`confirm: { self: true }\` in the place of each \`approval\`.`]:[]}}async function nt(e,n,t){let o=Se.find(l=>e.has(l));if(o)return On(e,o,t.solo);let{drafts:s,
notes:r}=Xe(e,n),i=jn([...s,kn(t.solo)],t),{problems:c}=z(R,{text:i}),m=w(s.flatMap(({chores:l=[]})=>l.flatMap(({project:p,script:d})=>d.writes?[`${p.folder}/${d.writes}/`]:[]))),f=await H(e,m),a=w(m.
filter(l=>!f.includes(l)).map(l=>`${l.split("/").at(-2)}/`));return{files:[{path:R,action:"create",text:i},W(e,`.github/${tt}`,k("schemas/contract.schema.json"),!0)],notes:[...r,...c.map(l=>`${O(l)} ${l.
fix}`)],steps:[s.length>0?`Read ${R}: it is a first guess at what done means here.`:`No tests or CI were found. Add a claim to ${R}, as in \`test: { says: The tests pass, run: ./test.sh }\`.`,...a.length>
0?[`Add ${S(a.map(b))} to .gitignore: a run that changes watched files proves nothing.`]:[]]}}var ot=U(Y(),1);import{readFileSync as Rn}from"node:fs";import{join as st}from"node:path";var T=".github/actions/doneness",me="doneness-signal",vn=["pull_request","push","merge_group"],Pn=["- uses: actions/checkout@v5 # Only the gate itself, from the default branch.","  with:","    ref: ${\
{ github.event.repository.default_branch }}",`    sparse-checkout: ${T}`,"    persist-credentials: false",`- uses: ./${T}`];function Tn(e){if(e===void 0)return Pn;if(/^[\w-]+\/[\w.-]+(\/[\w.-]+)*@[\w./+-]+$/.
test(e.trim()))return[`- uses: ${e.trim()}`];throw new A(`--action cannot be ${b(e)}.`,"Write OWNER/REPO@REF, best with a full commit id as REF. Without --action, the Action is copied.")}function An(e,n){
let t=(0,ot.stringify)(e,{collectionStyle:"flow",flowCollectionPadding:!1,lineWidth:0}).trimEnd();return k("examples/workflows/two-files/doneness.yml").replace(/(?<=^ +workflows: )\[.*?\]/m,()=>t).replace(
/^( +)- uses: OWNER\/doneness@COMMIT$/m,(o,s)=>n.map(r=>s+r).join(`
`))}function Cn(e){let n={"action.yml":k("action.yml").replace("dist/action.js","action.mjs"),"action.mjs":`/* eslint-disable */
${k("dist/action.js")}`,LICENSE:k("LICENSE")},t=Object.entries(n).map(([i,c])=>W(e,`${T}/${i}`,c,!0)),o=`${T}/action.mjs`,s=e.has(o)&&Rn(st(e.root,o),"utf8").replaceAll("\r","")!==n["action.mjs"],r=/prettier/.
test(e.text("package.json"))&&!/\.github/.test(e.text(".prettierignore"));return{files:t,notes:s?[`${T} holds another version of the Action. To update it, delete it and run this again.`]:[],steps:r?[`\
Add \`${T}\` and \`.github/doneness.schema.json\` to .prettierignore.`]:[]}}function En(e,n,t){let o=q(n),s=h(h("document"in o&&o.document.data).on).workflow_run;if(!s)return[`${e} is not the gate's w\
orkflow. Rename it, and run this again.`];let r=t.filter(i=>!x(h(s).workflows).includes(i));return r.length===0?[]:[`${e} does not hear ${S(r.map(b),{most:20})} end. Add to its \`workflow_run.workflows\
\`.`]}function rt(e,n,t){let o=Tn(t.action),s=b(e.defaultBranch),r=`Commit these files, and get them into ${s}. The gate judges the pull requests that follow.`,i=u=>`In the repository's settings, unde\
r Rules, require ${u} on ${s}. Until then the verdict blocks nothing.`;if(t.app??(t.action===void 0&&e.text(R).includes(pe))){let u=`Register the App from ${st(N,"app-manifest.json")}, run \`doneness s\
erve\`, and install it here.`;return[{steps:[r,u,i("the check `doneness` from that App")]}]}let c=new Map(n.map(u=>[u,I(u,n,{})])),m=n.find(u=>c.get(u)?.some(ce));if(m)return[{notes:[`${m.file} runs t\
he gate already, so no workflow is added.`],steps:[r]}];let f=u=>vn.some(g=>u.on[g])||!u.on.workflow_call&&(c.get(u)??[]).some(({environments:g})=>g.length>0),a=w([me,...n.filter(f).map(({name:u})=>Ne(
u))]),l=(u,g)=>{let y=`${K}/${u}.yaml`;return W(e,e.has(y)?y:`${K}/${u}.yml`,g)},p=l("doneness",An(a,o)),d=p.action==="create"?p.text:e.text(p.path),$=p.action==="keep"?En(p.path,d,a):[];return t.action!==
void 0&&!d.includes(t.action.trim())&&$.push(`${p.path} is kept, so --action changes nothing. Delete it, and run this again.`),[{files:[p,l(me,k(`examples/workflows/two-files/${me}.yml`))],notes:$},d.
includes(`./${T}`)?Cn(e):{},{steps:[r,i("the status check `doneness`")]}]}function _n(e){let n="templates/pull_request_template.md",o=e.files.find(s=>/^(\.github\/|docs\/)?pull_request_template(\.md|\.txt)?$/i.test(s))??".github/pull_request_template.md";return{files:[e.has(
o)?{path:o,action:"keep"}:{path:o,action:"create",text:k(n)}]}}var it={create:{done:"created",planned:"would create",tone:"green"},extend:{done:"added to",planned:"would add to",tone:"green"},keep:{done:"\
kept",planned:"would keep",tone:"dim"},fail:{done:"left alone",planned:"left alone",tone:"red"}},at=e=>e.action==="extend"?e.added:e.action==="create"&&!e.copied?e.text:void 0;function In({files:e,notes:n,
steps:t},o,s){let r=({action:a})=>it[a][o?"planned":"done"],i=Math.max(...e.map(a=>r(a).length)),c=" ".repeat(i+2),m=e.flatMap(a=>{let l=at(a)?.trimEnd().split(/\r?\n/);return o&&l?[[s("bold",a.path),
...l.map(p=>s("dim",`  ${p}`.trimEnd()))]]:[]}),f=e.flatMap(a=>[`${s(it[a.action].tone,r(a).padEnd(i))}  ${C(a.path)}`,...a.action==="fail"?[c+C(a.why),`${c}fix: ${C(a.fix)}`]:[]]);return[...m,f,n.map(
a=>`${s("yellow","note")}: ${C(a)}`),[s("bold","What is left for you:"),...t.map((a,l)=>`  ${l+1}. ${C(a)}`)]].filter(a=>a.length>0).map(a=>a.join(`
`)).join(`

`)}async function uo(e){let n=e.dryRun??!1,t=await Ze(process.cwd(),e.base),{workflows:o,notes:s}=Je(t),r=[{notes:s},await nt(t,o,e),e.agent?He(t,e.agent):{},e.template?_n(t):{},...rt(t,o,e),{steps:["\
On a branch, `doneness run` records the commands' results, and `doneness check` gives the verdict."]}],i=r.flatMap(a=>a.files??[]).map(a=>Ee(t,a,n)),c=r.flatMap(a=>a.notes??[]),m=r.flatMap(a=>a.steps??
[]),f=await H(t,i.filter(({action:a})=>a!=="fail").map(({path:a})=>a));if(f.length>0&&c.push(`git ignores ${S(f.map(b))}. To share, use \`git add --force\`.`),e.format==="json"){let a=i.map(l=>{let{path:p,
action:d}=l;return d==="fail"?l:{path:p,action:d,text:at(l)}});Re({version:1,dryRun:n,files:a,notes:c,steps:m})}else Oe(In({files:i,notes:c,steps:m},n,je(process.stdout)));i.some(({action:a})=>a==="fa\
il")&&(process.exitCode=fe["not-done"])}export{uo as runInit};

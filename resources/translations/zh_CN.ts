<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name></name>
    <message>
        <source>The details could not be saved.</source>
        <translation>详细信息未能保存。</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <translation>详细信息在 {path}</translation>
    </message>
    <message>
        <source>It was not your fault, and you can go on playing.</source>
        <translation>这不是你的错，可以继续玩。</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>出了一点问题</translation>
    </message>
    <message>
        <source>Target {value}</source>
        <translation>目标数 {value}</translation>
    </message>
    <message>
        <source>{value}, made by {working}</source>
        <translation>{value}，由 {working} 算得</translation>
    </message>
    <message>
        <source>Picked</source>
        <translation>已选中</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>已使用</translation>
    </message>
    <message>
        <source>In the next step</source>
        <translation>下一步要用</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>扑克牌</translation>
    </message>
    <message>
        <source>“{text}” is taken as one number. For {count} cards, write {cards}</source>
        <translation>“{text}”被当作一个数。如果是 {count} 张牌，请写成 {cards}</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>Line {line} skipped: {text}</source>
        <translation>已跳过第 {line} 行：{text}</translation>
    </message>
    <message>
        <source>Lines skipped in all: {count}.</source>
        <translation>共跳过 {count} 行。</translation>
    </message>
    <message>
        <source>If that is wrong, add {option}.</source>
        <translation>如果不对，请加上 {option}。</translation>
    </message>
    <message>
        <source>Lines that cannot be used: {count}.</source>
        <translation>不能用的共有 {count} 行。</translation>
    </message>
    <message>
        <source>There are too few hands to go round, so the sheets share some.</source>
        <translation>题目不够分，各套之间会有重复的题。</translation>
    </message>
    <message>
        <source>Saved {path}</source>
        <translation>已保存 {path}</translation>
    </message>
    <message>
        <source>Make {target}. You need not use every card.</source>
        <translation>算出 {target}，牌可以不用完。</translation>
    </message>
    <message>
        <source>Use every card to make {target}.</source>
        <translation>用上每一张牌，算出 {target}。</translation>
    </message>
    <message>
        <source>Your steps</source>
        <translation>你的步骤</translation>
    </message>
    <message>
        <source>Type, or click the cards</source>
        <translation>输入算式，或者点牌</translation>
    </message>
    <message>
        <source>Value so far</source>
        <translation>目前的得数</translation>
    </message>
    <message>
        <source>Pick a card, a sign, and another card</source>
        <translation>点一张牌、一个符号、再点一张牌</translation>
    </message>
    <message>
        <source>Keypad</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重来</translation>
    </message>
    <message>
        <source>Open bracket</source>
        <translation>左括号</translation>
    </message>
    <message>
        <source>Close bracket</source>
        <translation>右括号</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>退格</translation>
    </message>
    <message>
        <source>Equals</source>
        <translation>等号</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>分步算式</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Start again from the cards.</source>
        <translation>从头再来吧。</translation>
    </message>
    <message>
        <source>That is right!</source>
        <translation>答对了！</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>Timed round</source>
        <translation>限时赛</translation>
    </message>
    <message>
        <source>Handed in: {done}/{hands}</source>
        <translation>已交 {done}/{hands}</translation>
    </message>
    <message>
        <source>The timed round will be kept as it stands.</source>
        <translation>限时赛会按目前的成绩保存。</translation>
    </message>
    <message>
        <source>{result}: your best yet!</source>
        <translation>{result}，新纪录！</translation>
    </message>
    <message>
        <source>Right first time: {count}</source>
        <translation>一次做对 {count} 道</translation>
    </message>
    <message>
        <source>Practise the missed ones</source>
        <translation>再练没做对的</translation>
    </message>
    <message>
        <source>A mix of levels</source>
        <translation>难度混合</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>题数</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>Mark only at the end</source>
        <translation>交卷后才判对错</translation>
    </message>
    <message>
        <source>Solve as many as you can before time is up. A hand that you skip comes back later.</source>
        <translation>在时间用完之前，尽量多做几题。跳过的题稍后会再出现。</translation>
    </message>
    <message>
        <source>Past rounds</source>
        <translation>以前的比赛</translation>
    </message>
    <message>
        <source>{solved} of {hands} solved in {time}</source>
        <translation>{hands} 题做出 {solved} 题，用时 {time}</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>你的答案</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>靠提示做对</translation>
    </message>
    <message>
        <source>Not reached</source>
        <translation>没做到</translation>
    </message>
    <message>
        <source>See a solution</source>
        <translation>看解法</translation>
    </message>
    <message>
        <source>This one is back from your mistake book.</source>
        <translation>这是错题本里的题，再试一次吧。</translation>
    </message>
    <message>
        <source>You solved {solved} of {hands}!</source>
        <translation>{hands} 道题，你做出了 {solved} 道！</translation>
    </message>
    <message>
        <source>That was a hard set.</source>
        <translation>这一组有点难。</translation>
    </message>
    <message>
        <source>Keep combining until one number is left.</source>
        <translation>继续合并，直到只剩一个数。</translation>
    </message>
    <message>
        <source>Good so far. Now write the next step.</source>
        <translation>前面做得对，接着写下一步。</translation>
    </message>
    <message>
        <source>Now write the next step.</source>
        <translation>接着写下一步。</translation>
    </message>
    <message>
        <source>This one can be done. Keep trying, or ask for a hint.</source>
        <translation>这道题是有解的。再想想，或者看看提示。</translation>
    </message>
    <message>
        <source>Every hand here has a solution. Keep trying, or skip this one.</source>
        <translation>这里的每一题都有解。再试试，或者跳过这一题。</translation>
    </message>
    <message>
        <source>Undo a step and try another way.</source>
        <translation>撤销一步，换一种解法试试。</translation>
    </message>
    <message>
        <source>Any level</source>
        <translation>不限难度</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Opening the album…</source>
        <translation>正在打开图鉴……</translation>
    </message>
    <message>
        <source>{filled} of {hands} hands collected. Click a gap, and solve it without help to fill it.</source>
        <translation>{hands} 道题已收集 {filled} 道。点一个空位，不靠提示做出来就能收集到。</translation>
    </message>
    <message>
        <source>{hand}: {found} of {ways} ways found</source>
        <translation>{hand}：{ways} 种解法已找到 {found} 种</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>Steps and solutions</source>
        <translation>步骤和解法</translation>
    </message>
    <message>
        <source>Way of answering</source>
        <translation>答题方式</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>写算式</translation>
    </message>
    <message>
        <source>Without its brackets</source>
        <translation>还没有括号的算式</translation>
    </message>
    <message>
        <source>The steps</source>
        <translation>分步算式</translation>
    </message>
    <message>
        <source>Combine</source>
        <translation>合并牌</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Show solutions</source>
        <translation>看答案</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>New here? Learn to play</source>
        <translation>第一次玩？来学一学</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>交这题</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Auto: {level}</source>
        <translation>自动：{level}</translation>
    </message>
    <message>
        <source>My turn</source>
        <translation>我来试试</translation>
    </message>
    <message>
        <source>First to {goal}</source>
        <translation>先得 {goal} 分获胜</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Finish now</source>
        <translation>现在结束</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>New hand</source>
        <translation>换一题</translation>
    </message>
    <message>
        <source>Card, face down</source>
        <translation>扣着的牌</translation>
    </message>
    <message>
        <source>Paused. The cards are hidden until you resume.</source>
        <translation>已暂停，继续之后才会亮牌。</translation>
    </message>
    <message>
        <source>Get ready…</source>
        <translation>准备……</translation>
    </message>
    <message>
        <source>Dealing…</source>
        <translation>正在发牌……</translation>
    </message>
    <message>
        <source>{count} more to come</source>
        <translation>还有 {count} 题</translation>
    </message>
    <message>
        <source>Projector view</source>
        <translation>投影模式</translation>
    </message>
    <message>
        <source>A pupil&apos;s answer</source>
        <translation>学生的答案</translation>
    </message>
    <message>
        <source>Type an answer, and press Enter</source>
        <translation>输入答案，再按回车</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一题</translation>
    </message>
    <message>
        <source>A step</source>
        <translation>走一步</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>看答案</translation>
    </message>
    <message>
        <source>All ways</source>
        <translation>各种解法</translation>
    </message>
    <message>
        <source>An answer</source>
        <translation>判答案</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>倒计时</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>小组计分</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>That was the last one.</source>
        <translation>全部讲完了。</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Mistake book</source>
        <translation>错题本</translation>
    </message>
    <message>
        <source>Comes back</source>
        <translation>再次出现</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>写的答案</translation>
    </message>
    <message>
        <source>A solution</source>
        <translation>一种解法</translation>
    </message>
    <message>
        <source>A hand whose solution is shown counts as helped for the rest of the day.</source>
        <translation>看过解法的题，当天再做对也记为“靠提示做对”。</translation>
    </message>
    <message>
        <source>Nothing here. Hands that you miss, skip or need hints for wait here for another go.</source>
        <translation>这里还是空的。做错、跳过或用了提示的题会放在这里，等你再试一次。</translation>
    </message>
    <message>
        <source>Practise these</source>
        <translation>练习这些题</translation>
    </message>
    <message>
        <source>Print these</source>
        <translation>打印这些题</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>看解法</translation>
    </message>
    <message>
        <source>In {days} days</source>
        <translation>{days} 天后</translation>
    </message>
    <message>
        <source>Tomorrow</source>
        <translation>明天</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>Solve a hand, and your times, records and mistake book will grow here.</source>
        <translation>做出一道题，你的用时、纪录和错题本就会出现在这里。</translation>
    </message>
    <message>
        <source>Play a hand</source>
        <translation>来一题</translation>
    </message>
    <message>
        <source>Hands solved</source>
        <translation>做出的题</translation>
    </message>
    <message>
        <source>Typical time</source>
        <translation>通常用时</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <translation>连续天数</translation>
    </message>
    <message>
        <source>Right first time</source>
        <translation>一次做对</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>By week</source>
        <translation>按周</translation>
    </message>
    <message>
        <source>By level</source>
        <translation>按难度</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>按天</translation>
    </message>
    <message>
        <source>Hands played</source>
        <translation>做题情况</translation>
    </message>
    <message>
        <source>Strength by idea</source>
        <translation>各种妙招的掌握情况</translation>
    </message>
    <message>
        <source>Right first time, in the latest hands</source>
        <translation>最近的题里，一次做对了多少</translation>
    </message>
    <message>
        <source>{right} of {hands}</source>
        <translation>{right} / {hands}</translation>
    </message>
    <message>
        <source>too few yet</source>
        <translation>题还太少</translation>
    </message>
    <message>
        <source>Personal bests</source>
        <translation>个人最佳</translation>
    </message>
    <message>
        <source>Practise this</source>
        <translation>去练习</translation>
    </message>
    <message>
        <source>Print this</source>
        <translation>打印练习</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概况</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>错题</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>导出为 CSV…</translation>
    </message>
    <message>
        <source>Ready when you are, {name}!</source>
        <translation>{name}，准备好就开始吧！</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Saved as {name}.</source>
        <translation>已保存为 {name}。</translation>
    </message>
    <message>
        <source>Fastest hand</source>
        <translation>最快一题</translation>
    </message>
    <message>
        <source>Best timed round</source>
        <translation>限时赛最好成绩</translation>
    </message>
    <message>
        <source>A fastest hand is one that was dealt by chance, new that day, and right first time.</source>
        <translation>只有随机发出、当天没做过、一次做对的题，才计入最快成绩。</translation>
    </message>
    <message>
        <source>Most in a day: {count}</source>
        <translation>一天最多：{count} 题</translation>
    </message>
    <message>
        <source>Most days in a row: {count}</source>
        <translation>最长连续：{count} 天</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Use every card once, with + − × ÷ and brackets, to make 24. An A is worth 1.</source>
        <translation>每张牌用一次，用 + − × ÷ 和括号算出 24。A 算作 1。</translation>
    </message>
    <message>
        <source>Type your answer, or click the cards and keys. Steps work too: 1+2=3, 3+3=6, 6×4=24.</source>
        <translation>输入算式，或者点牌和按键。也可以分步写：1+2=3，3+3=6，6×4=24。</translation>
    </message>
    <message>
        <source>Pick a card, a sign and another card, and they become one. Go on until only 24 is left.</source>
        <translation>点一张牌、一个符号、再点一张牌，它们就合成一个数。一直合到只剩 24。</translation>
    </message>
    <message>
        <source>Stuck?</source>
        <translation>想不出？</translation>
    </message>
    <message>
        <source>Look for 3×8, 4×6 or 2×12. Each press of Hint tells you a little more.</source>
        <translation>试着凑 3×8、4×6 或 2×12。每按一次“提示”，就多告诉你一点。</translation>
    </message>
    <message>
        <source>The Learn page teaches these ideas one at a time, from the very first click.</source>
        <translation>“学习”页从怎么点牌教起，把这些妙招一个一个教给你。</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>怎么玩</translation>
    </message>
    <message>
        <source>Check; after a right answer, the next hand</source>
        <translation>检查；答对后进入下一题</translation>
    </message>
    <message>
        <source>A new line in the answer</source>
        <translation>在答案里换行</translation>
    </message>
    <message>
        <source>Switch between Write and Combine</source>
        <translation>在“写算式”和“合并牌”之间切换</translation>
    </message>
    <message>
        <source>Combine: pick cards and signs (Space picks the card in the ring)</source>
        <translation>合并牌：选牌和符号（空格键选中圈出的牌）</translation>
    </message>
    <message>
        <source>Duel: buzz, on the left and on the right</source>
        <translation>抢答：左边和右边的抢答键</translation>
    </message>
    <message>
        <source>Go to a page</source>
        <translation>切换页面</translation>
    </message>
    <message>
        <source>Print or save a worksheet</source>
        <translation>打印或保存练习卷</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Make 24 is free software under the MIT licence. It uses Qt {qt} and PySide6, © The Qt Company and others, under the GNU LGPL version 3. You may replace those libraries with your own build; their source is at download.qt.io. The levels were fitted to solve times measured by 4nums.com.</source>
        <translation>算24点是采用 MIT 许可证的自由软件。它按 GNU LGPL 第 3 版使用 Qt {qt} 和 PySide6（© The Qt Company 等）。你可以用自己编译的版本替换这些库，源代码见 download.qt.io。难度等级依据 4nums.com 测得的解题用时拟合。</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>许可证</translation>
    </message>
    <message>
        <source>Make 24, version {version}</source>
        <translation>算24点 {version} 版</translation>
    </message>
    <message>
        <source>Not saved yet: another program is using {path}. Keep Make 24 open, and it will save when that lets go.</source>
        <translation>还没有保存：另一个程序正在使用 {path}。请不要关闭算24点，等它用完就会自动保存。</translation>
    </message>
    <message>
        <source>Not saved yet: the disk is full. Keep Make 24 open, and it will save once there is room.</source>
        <translation>还没有保存：磁盘已满。请不要关闭算24点，腾出空间后就会自动保存。</translation>
    </message>
    <message>
        <source>Nothing is being saved: {path} cannot be written.</source>
        <translation>现在什么都不会保存：无法写入 {path}。</translation>
    </message>
    <message>
        <source>The saved progress was damaged. All that could be read was kept. The old file is {path}</source>
        <translation>保存的成绩文件已损坏，能读出的记录都已保留。原文件是 {path}</translation>
    </message>
    <message>
        <source>Some saved records are damaged, and are left out. The rest are safe.</source>
        <translation>有些保存的记录已损坏，已跳过。其余的记录都完好。</translation>
    </message>
    <message>
        <source>Nothing is being saved: {path} belongs to a newer Make 24, and was left as it is.</source>
        <translation>现在什么都不会保存：{path} 属于更新版本的算24点，没有改动它。</translation>
    </message>
    <message>
        <source>Nothing is being saved: {path} could not be brought up to date, and was left as it is ({reason}).</source>
        <translation>现在什么都不会保存：{path} 未能升级，已保持原样（{reason}）。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Add a player…</source>
        <translation>添加玩家…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>改名…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>新玩家</translation>
    </message>
    <message>
        <source>Rename player</source>
        <translation>给玩家改名</translation>
    </message>
    <message>
        <source>Delete {name}?</source>
        <translation>删除{name}？</translation>
    </message>
    <message>
        <source>Their progress and mistake book will be deleted too. This cannot be undone.</source>
        <translation>这位玩家的成绩和错题本也会被删除，而且无法恢复。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>求解</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>练习卷</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Player: {name}</source>
        <translation>玩家：{name}</translation>
    </message>
    <message>
        <source>Mix in impossible hands</source>
        <translation>混入无解的题</translation>
    </message>
    <message>
        <source>Show the value as I write</source>
        <translation>边写边显示得数</translation>
    </message>
    <message>
        <source>Show a clock</source>
        <translation>显示计时</translation>
    </message>
    <message>
        <source>Animate the cards</source>
        <translation>牌的动画</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Light or dark, like the system</source>
        <translation>深浅跟随系统</translation>
    </message>
    <message>
        <source>Back up everything…</source>
        <translation>备份全部数据…</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>从备份恢复…</translation>
    </message>
    <message>
        <source>Open the data folder</source>
        <translation>打开数据文件夹</translation>
    </message>
    <message>
        <source>About Make 24</source>
        <translation>关于算24点</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Any numbers, such as 3 3 8 8</source>
        <translation>任意几个数，例如 3 3 8 8</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标数</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>看演示</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Play this hand</source>
        <translation>玩这道题</translation>
    </message>
    <message>
        <source>What else can they make?</source>
        <translation>还能算出哪些数？</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在寻找……</translation>
    </message>
    <message>
        <source>Type some numbers, or pick cards.</source>
        <translation>输入几个数，或者选几张牌。</translation>
    </message>
    <message>
        <source>Still looking…</source>
        <translation>还在找……</translation>
    </message>
    <message>
        <source>Each number from 1 to 100 that yours can make will be filled in.</source>
        <translation>1 到 100 里，能算出的数会涂上颜色。</translation>
    </message>
    <message>
        <source>The nearest whole number is {value}.</source>
        <translation>最接近的整数是 {value}。</translation>
    </message>
    <message>
        <source>The nearest is {value}.</source>
        <translation>最接近的是 {value}。</translation>
    </message>
    <message>
        <source>The {count} filled squares can be made. Click one to see how.</source>
        <translation>涂色的 {count} 个数都能算出，点一下看解法。</translation>
    </message>
    <message>
        <source>Filled squares can be made. Dotted ones are not known yet.</source>
        <translation>涂色的数能算出，虚线框里的还不知道。</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>解法</translation>
    </message>
    <message>
        <source>Targets from 1 to 100</source>
        <translation>1 到 100 的目标数</translation>
    </message>
    <message>
        <source>{target} can be made</source>
        <translation>能算出 {target}</translation>
    </message>
    <message>
        <source>{target} cannot be made</source>
        <translation>算不出 {target}</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>That name is taken.</source>
        <translation>这个名字已经用过了。</translation>
    </message>
    <message>
        <source>Progress so far</source>
        <translation>当前进度</translation>
    </message>
    <message>
        <source>Plus</source>
        <translation>加</translation>
    </message>
    <message>
        <source>Minus</source>
        <translation>减</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>乘</translation>
    </message>
    <message>
        <source>Divided by</source>
        <translation>除以</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>乘方</translation>
    </message>
    <message>
        <source>Square root</source>
        <translation>平方根</translation>
    </message>
    <message>
        <source>Factorial</source>
        <translation>阶乘</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>修改规则</translation>
    </message>
    <message>
        <source>Rules: {rules}</source>
        <translation>规则：{rules}</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation>使用这些规则</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Deal one with each hand</source>
        <translation>每题发一个目标数</translation>
    </message>
    <message>
        <source>Lowest target</source>
        <translation>最小的目标数</translation>
    </message>
    <message>
        <source>Highest target</source>
        <translation>最大的目标数</translation>
    </message>
    <message>
        <source>Own operators</source>
        <translation>定义新运算</translation>
    </message>
    <message>
        <source>One to a line, such as a★b = a×b+a</source>
        <translation>每行一个，例如 a★b = a×b+a</translation>
    </message>
    <message>
        <source>Whole steps only</source>
        <translation>每一步都是整数</translation>
    </message>
    <message>
        <source>Cards may be left out</source>
        <translation>牌可以不用完</translation>
    </message>
    <message>
        <source>Largest step</source>
        <translation>每步上限</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>J, Q, K are worth</source>
        <translation>J、Q、K 算作</translation>
    </message>
    <message>
        <source>Cards dealt</source>
        <translation>发牌张数</translation>
    </message>
    <message>
        <source>from Krypto&apos;s deck</source>
        <translation>用 Krypto 的牌</translation>
    </message>
    <message>
        <source>from Countdown&apos;s deck</source>
        <translation>用 Countdown 的牌</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>用哪副牌</translation>
    </message>
    <message>
        <source>Highest card</source>
        <translation>最大的牌</translation>
    </message>
    <message>
        <source>Red cards are negative</source>
        <translation>红牌算负数</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>运算</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>要求</translation>
    </message>
    <message>
        <source>from 1 up to</source>
        <translation>从 1 到</translation>
    </message>
    <message>
        <source>My rules</source>
        <translation>我的规则</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详细设置</translation>
    </message>
    <message>
        <source>Type a target.</source>
        <translation>请输入目标数。</translation>
    </message>
    <message>
        <source>Name these rules</source>
        <translation>给这套规则起个名字</translation>
    </message>
    <message>
        <source>One of your steps is against the rules. Go back and try another.</source>
        <translation>有一步不符合规则，退回去换一种解法吧。</translation>
    </message>
    <message>
        <source>You made {target}, but the other cards cannot be used up. Go back a step.</source>
        <translation>你算出了 {target}，可是剩下的牌用不掉。退一步再试试。</translation>
    </message>
    <message>
        <source>There is no way from {tiles} to {target}. Go back a step and try another.</source>
        <translation>用 {tiles} 算不出 {target} 了，退一步换一种解法吧。</translation>
    </message>
    <message>
        <source>You have {target} already. Press Check.</source>
        <translation>已经得到 {target} 了，点“检查”吧。</translation>
    </message>
    <message>
        <source>Factor pairs</source>
        <translation>凑乘数</translation>
    </message>
    <message>
        <source>Get close, then adjust</source>
        <translation>先接近，再加减</translation>
    </message>
    <message>
        <source>Spare cards</source>
        <translation>多余的牌</translation>
    </message>
    <message>
        <source>Divide down</source>
        <translation>先放大再除</translation>
    </message>
    <message>
        <source>Fractions</source>
        <translation>用分数</translation>
    </message>
    <message>
        <source>{idea} ({ending})</source>
        <translation>{idea}（{ending}）</translation>
    </message>
    <message>
        <source>Your idea: {idea}.</source>
        <translation>你用的妙招：{idea}。</translation>
    </message>
    <message>
        <source>Add and take away</source>
        <translation>加加减减</translation>
    </message>
    <message>
        <source>Try adding them all up.</source>
        <translation>试试把它们全加起来。</translation>
    </message>
    <message>
        <source>Adding them all is too much. Try taking one away instead.</source>
        <translation>全加起来太多了，试试把其中一张改成减。</translation>
    </message>
    <message>
        <source>{target} is {pairs}. Keep one number of a pair, and make the other.</source>
        <translation>{target} 是 {pairs}。留下一个乘数，再凑出另一个。</translation>
    </message>
    <message>
        <source>{target} is {pairs}. Make one number of a pair from some cards, and the other from the rest.</source>
        <translation>{target} 是 {pairs}。把牌分成两组，每组凑一个乘数。</translation>
    </message>
    <message>
        <source>Get close to {target} with × or ÷. Then add or take away the difference.</source>
        <translation>先用乘法或除法算出接近 {target} 的数，少了就加，多了就减。</translation>
    </message>
    <message>
        <source>Some of the cards make {target} by themselves. Turn the rest into 1 or 0, which change nothing.</source>
        <translation>有几张牌已经能算出 {target}。把多余的牌变成 1 或 0，得数就不会变。</translation>
    </message>
    <message>
        <source>Make a bigger number, such as {multiples}. Then divide it down to {target}.</source>
        <translation>先凑一个大数，比如 {multiples}，再除出 {target}。</translation>
    </message>
    <message>
        <source>Whole numbers are not enough here. Let a step be a fraction.</source>
        <translation>只用整数算不出来，中间要用到分数。</translation>
    </message>
    <message>
        <source>These cards can make {target}. Think what the last step could be.</source>
        <translation>这些牌能算出 {target}。想一想最后一步可能是什么。</translation>
    </message>
    <message>
        <source>Then {ending} = {target}.</source>
        <translation>最后 {ending} = {target}。</translation>
    </message>
    <message>
        <source>You do not need {tiles}.</source>
        <translation>{tiles} 用不上。</translation>
    </message>
    <message>
        <source>Next, try {step}.</source>
        <translation>下一步试试 {step}。</translation>
    </message>
    <message>
        <source>Start with {step}.</source>
        <translation>先算 {step}。</translation>
    </message>
    <message>
        <source>Keep the {goal}.</source>
        <translation>留下 {goal}。</translation>
    </message>
    <message>
        <source>Make {goal} from {tiles}.</source>
        <translation>用 {tiles} 凑出 {goal}。</translation>
    </message>
    <message>
        <source>These cards cannot make {target}. Every way has been tried.</source>
        <translation>这些牌算不出 {target}，所有的解法都试过了。</translation>
    </message>
    <message>
        <source>The whole way: {steps}</source>
        <translation>完整的解法：{steps}</translation>
    </message>
    <message>
        <source>Right, and a new way!</source>
        <translation>答对了，又是一种新解法！</translation>
    </message>
    <message>
        <source>Right, but you have found that one already.</source>
        <translation>对，不过这种解法你已经找到了。</translation>
    </message>
    <message>
        <source>Right, but it is the same way as {earlier}: only the order is different.</source>
        <translation>对，不过它和 {earlier} 是同一种解法，只是顺序不同。</translation>
    </message>
    <message>
        <source>Right, but it is the same way as {earlier}. Leave out what changes nothing, and both are {core}.</source>
        <translation>对，不过它和 {earlier} 是同一种解法。去掉不改变得数的部分，都是 {core}。</translation>
    </message>
    <message>
        <source>This hand may have other solutions. Can you find one?</source>
        <translation>这道题也许还有别的解法，你能找到吗？</translation>
    </message>
    <message>
        <source>It is the only solution.</source>
        <translation>这是唯一的解法。</translation>
    </message>
    <message>
        <source>You have found all {total} solutions.</source>
        <translation>{total} 种解法你全都找到了。</translation>
    </message>
    <message>
        <source>This hand has {total} different solutions. Can you find another?</source>
        <translation>这道题有 {total} 种不同的解法，你能再找一种吗？</translation>
    </message>
    <message>
        <source>Album</source>
        <translation>图鉴</translation>
    </message>
    <message>
        <source>You have found {found} of {total}. Can you find another?</source>
        <translation>{total} 种解法你找到了 {found} 种，还能再找一种吗？</translation>
    </message>
    <message>
        <source>Back to the album</source>
        <translation>回到图鉴</translation>
    </message>
    <message>
        <source>Your mistake book is empty now. Well done!</source>
        <translation>错题本清空了，真棒！</translation>
    </message>
    <message>
        <source>It leaves your mistake book.</source>
        <translation>这道题从错题本里去掉了。</translation>
    </message>
    <message>
        <source>Get it right on another day too, and it leaves your book.</source>
        <translation>改天再做对一次，它就会从错题本里去掉。</translation>
    </message>
    <message>
        <source>The book is done for today.</source>
        <translation>今天的错题都练完了。</translation>
    </message>
    <message>
        <source>{others} and {last}</source>
        <translation>{others} 和 {last}</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>{names} and {more} more</source>
        <translation>{names}，还有 {more} 人</translation>
    </message>
    <message>
        <source>{others} or {last}</source>
        <translation>{others} 或 {last}</translation>
    </message>
    <message>
        <source>{sentence} {next}</source>
        <translation>{sentence}{next}</translation>
    </message>
    <message>
        <source>Card {value}</source>
        <translation>牌 {value}</translation>
    </message>
    <message>
        <source>Card {letter}, worth {value}</source>
        <translation>牌 {letter}，算作 {value}</translation>
    </message>
    <message>
        <source>Player 1</source>
        <translation>玩家 1</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>挑战</translation>
    </message>
    <message>
        <source>Adding</source>
        <translation>加减法</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>启蒙</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>入门</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Full deck</source>
        <translation>整副牌</translation>
    </message>
    <message>
        <source>Big numbers</source>
        <translation>大数</translation>
    </message>
    <message>
        <source>Krypto</source>
        <translation>Krypto 五张牌</translation>
    </message>
    <message>
        <source>Countdown</source>
        <translation>Countdown 六个数</translation>
    </message>
    <message>
        <source>Negative numbers</source>
        <translation>正负数</translation>
    </message>
    <message>
        <source>Ages 5–7</source>
        <translation>一年级</translation>
    </message>
    <message>
        <source>Ages 7–8</source>
        <translation>二年级</translation>
    </message>
    <message>
        <source>Ages 8–9</source>
        <translation>三年级</translation>
    </message>
    <message>
        <source>From age 9</source>
        <translation>三年级起</translation>
    </message>
    <message>
        <source>From age 10</source>
        <translation>四年级起</translation>
    </message>
    <message>
        <source>From age 11</source>
        <translation>五年级起</translation>
    </message>
    <message>
        <source>From age 12</source>
        <translation>七年级</translation>
    </message>
    <message>
        <source>{count} cards, 1–{highest}</source>
        <translation>{count} 张牌，1–{highest}</translation>
    </message>
    <message>
        <source>red is negative</source>
        <translation>红牌是负数</translation>
    </message>
    <message>
        <source>targets {low} to {high}</source>
        <translation>目标 {low} 到 {high}</translation>
    </message>
    <message>
        <source>{symbols} and brackets</source>
        <translation>{symbols} 和括号</translation>
    </message>
    <message>
        <source>{symbols} only</source>
        <translation>{symbols} 号</translation>
    </message>
    <message>
        <source>Make each target with {signs}</source>
        <translation>用 {signs}算出每题的目标数</translation>
    </message>
    <message>
        <source>Make {target} with {signs}</source>
        <translation>用 {signs}算出 {target}</translation>
    </message>
    <message>
        <source>{aim}, using each number at most once</source>
        <translation>{aim}，每个数最多用一次</translation>
    </message>
    <message>
        <source>{aim}, using each number exactly once</source>
        <translation>{aim}，每个数都要用，且只用一次</translation>
    </message>
    <message>
        <source>whole steps</source>
        <translation>每步是整数</translation>
    </message>
    <message>
        <source>none over {limit}</source>
        <translation>不超过 {limit}</translation>
    </message>
    <message>
        <source>cards may be left out</source>
        <translation>牌可以不用完</translation>
    </message>
    <message>
        <source>every step must be a whole number, not below 0</source>
        <translation>每一步的得数都是整数，且不小于 0</translation>
    </message>
    <message>
        <source>never go below 0</source>
        <translation>每一步都不能小于 0</translation>
    </message>
    <message>
        <source>no step may be over {limit}</source>
        <translation>每一步都不能超过 {limit}</translation>
    </message>
    <message>
        <source>{clauses}.</source>
        <translation>{clauses}。</translation>
    </message>
    <message>
        <source>Make the target</source>
        <translation>算出目标数</translation>
    </message>
    <message>
        <source>Make {target}</source>
        <translation>算{target}点</translation>
    </message>
    <message>
        <source>At least {count} solutions</source>
        <translation>至少 {count} 种解法</translation>
    </message>
    <message>
        <source>At least 1 solution</source>
        <translation>至少 1 种解法</translation>
    </message>
    <message>
        <source>1 solution</source>
        <translation>1 种解法</translation>
    </message>
    <message>
        <source>{count} different solutions</source>
        <translation>{count} 种不同的解法</translation>
    </message>
    <message>
        <source>Some saved records are damaged, so parts are missing.</source>
        <translation>有些记录已损坏，所以缺少一部分内容。</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds} 秒</translation>
    </message>
    <message>
        <source>{claim} is only close to {value}. Keep it as a fraction, so that nothing is lost.</source>
        <translation>{claim} 只是 {value} 的近似数。保留分数，结果才准确。</translation>
    </message>
    <message>
        <source>That makes {value}: only {gap} away from {target}!</source>
        <translation>算出来是 {value}，离 {target} 只差 {gap}！</translation>
    </message>
    <message>
        <source>That makes {value}, which is {gap} away from {target}.</source>
        <translation>算出来是 {value}，和 {target} 相差 {gap}。</translation>
    </message>
    <message>
        <source>That is more working than I can follow. Please write it more briefly.</source>
        <translation>计算过程太长了，请写得简短一些。</translation>
    </message>
    <message>
        <source>There is only one {text}.</source>
        <translation>{text} 只有一张。</translation>
    </message>
    <message>
        <source>There is only one {value}.</source>
        <translation>{value} 只有一张。</translation>
    </message>
    <message>
        <source>{operation} has no exact value of at most {digits} digits.</source>
        <translation>{operation} 没有 {digits} 位以内的准确得数。</translation>
    </message>
    <message>
        <source>{operation} has no exact value, so it cannot be a step.</source>
        <translation>{operation} 开不尽，不能作为一步。</translation>
    </message>
    <message>
        <source>{operation} cannot be worked out: ! needs a whole number from 0 to {most}.</source>
        <translation>{operation} 算不了：阶乘只能用于 0 到 {most} 的整数。</translation>
    </message>
    <message>
        <source>Write your answer first, or click the cards.</source>
        <translation>先写出算式，也可以点牌输入。</translation>
    </message>
    <message>
        <source>That is too long. An answer may have up to {limit} characters.</source>
        <translation>太长了，算式最多 {limit} 个字符。</translation>
    </message>
    <message>
        <source>That goes too deep. Brackets may go up to {limit} deep.</source>
        <translation>层数太多了，括号最多 {limit} 层。</translation>
    </message>
    <message>
        <source>I cannot read “{text}” here.</source>
        <translation>这里的“{text}”我看不懂。</translation>
    </message>
    <message>
        <source>A sign is missing between {left} and {right}.</source>
        <translation>{left} 和 {right} 之间少了运算符号。</translation>
    </message>
    <message>
        <source>A number is missing before “{text}”.</source>
        <translation>“{text}”前面少了一个数。</translation>
    </message>
    <message>
        <source>Something is still to come after “{text}”.</source>
        <translation>“{text}”后面还没写完。</translation>
    </message>
    <message>
        <source>This “{text}” is opened but never closed.</source>
        <translation>这个“{text}”少了右括号。</translation>
    </message>
    <message>
        <source>This “{text}” closes a bracket that was never opened.</source>
        <translation>这个“{text}”少了左括号。</translation>
    </message>
    <message>
        <source>“{opening}” and “{closing}” are not a pair.</source>
        <translation>“{opening}”和“{closing}”不是一对。</translation>
    </message>
    <message>
        <source>There is no {value} to use.</source>
        <translation>没有 {value} 可以用。</translation>
    </message>
    <message>
        <source>There is no {value}: two cards cannot be put side by side to make one number.</source>
        <translation>没有 {value}：不能把两张牌拼成一个两位数。</translation>
    </message>
    <message>
        <source>There are only {count} cards worth {value}.</source>
        <translation>{value} 只有 {count} 张。</translation>
    </message>
    <message>
        <source>You left out {cards}.</source>
        <translation>还有{cards} 没用上。</translation>
    </message>
    <message>
        <source>You made {value}, but did not use it in a later step.</source>
        <translation>你算出了 {value}，但后面没有用到它。</translation>
    </message>
    <message>
        <source>“=” says that both sides are the same, but {worked} is {value} and {claim} is {claimed}. Write each step by itself, with a comma before the next.</source>
        <translation>等号两边要一样大，可是 {worked} 等于 {value}，{claim} 等于 {claimed}。每一步分开写，中间用逗号隔开。</translation>
    </message>
    <message>
        <source>That makes {value}. So close! It only needs these brackets: {mended}</source>
        <translation>这样算得 {value}。就差一点！添上括号就对了：{mended}</translation>
    </message>
    <message>
        <source>That comes to {operation}, and nothing can be divided by 0.</source>
        <translation>这里成了 {operation}，0 不能作除数。</translation>
    </message>
    <message>
        <source>an {card}</source>
        <translation>一张 {card}</translation>
    </message>
    <message>
        <source>a {card}</source>
        <translation>一张 {card}</translation>
    </message>
    <message>
        <source>two {card}s</source>
        <translation>两张 {card}</translation>
    </message>
    <message>
        <source>three {card}s</source>
        <translation>三张 {card}</translation>
    </message>
    <message>
        <source>{count} cards of {card}</source>
        <translation> {count} 张 {card}</translation>
    </message>
    <message>
        <source>{worked} is {value}. Write each step by itself, with a comma before the next.</source>
        <translation>{worked} 等于 {value}。每一步分开写，中间用逗号隔开。</translation>
    </message>
    <message>
        <source>{operation} is below 0. Start with a larger number.</source>
        <translation>{operation} 不够减，先从大的数开始吧。</translation>
    </message>
    <message>
        <source>There is no {value} to use: the red card is −{value}. After a sign, write it as (−{value}).</source>
        <translation>没有 {value} 这张牌，红色的牌是 −{value}。跟在运算符号后面时，要写成 (−{value})。</translation>
    </message>
    <message>
        <source>{operation} has no value.</source>
        <translation>{operation} 没有得数。</translation>
    </message>
    <message>
        <source>{worked} is {value}, not {claim}.</source>
        <translation>{worked} 等于 {value}，不是 {claim}。</translation>
    </message>
    <message>
        <source>“=” says that both sides are the same, but {worked} is {value} and {claim} is {claimed}.</source>
        <translation>等号两边要相等，可是 {worked} 等于 {value}，{claim} 等于 {claimed}。</translation>
    </message>
    <message>
        <source>That makes {value}.</source>
        <translation>这样算得 {value}。</translation>
    </message>
    <message>
        <source>That makes {target}, but these rules do not allow {symbol}.</source>
        <translation>得数是 {target}，但现在的规则不能用 {symbol}。</translation>
    </message>
    <message>
        <source>That makes {target}, but − must stand between two numbers. It cannot make one negative.</source>
        <translation>得数是 {target}，但减号要写在两个数之间，不能把一个数变成负数。</translation>
    </message>
    <message>
        <source>That makes {target}, but {operation} is a fraction, and these rules ask for whole steps.</source>
        <translation>得数是 {target}，但 {operation} 是分数，现在的规则要求每一步都是整数。</translation>
    </message>
    <message>
        <source>That makes {target}, but {operation} is below 0, and these rules ask for whole steps.</source>
        <translation>得数是 {target}，但 {operation} 小于 0，现在的规则不能出现负数。</translation>
    </message>
    <message>
        <source>That makes {target}, but {operation} is {value}, and no step may go beyond {limit}.</source>
        <translation>得数是 {target}，但 {operation} 等于 {value}，每一步都不能超过 {limit}。</translation>
    </message>
    <message>
        <source>That makes {target}, but only two of √ and ! may stand on top of each other.</source>
        <translation>得数是 {target}，但 √ 和 ! 最多连用两次。</translation>
    </message>
    <message>
        <source>These rules do not allow {operation}.</source>
        <translation>现在的规则不能算 {operation}。</translation>
    </message>
    <message>
        <source>{operation} is a fraction, and these rules ask for whole steps.</source>
        <translation>{operation} 是分数，现在的规则要求每一步都是整数。</translation>
    </message>
    <message>
        <source>{operation} is below 0. Try it the other way round.</source>
        <translation>{operation} 小于 0，把两个数换一下试试。</translation>
    </message>
    <message>
        <source>{operation} is {value}, and no step may go beyond {limit}.</source>
        <translation>{operation} 等于 {value}，每一步都不能超过 {limit}。</translation>
    </message>
    <message>
        <source>Only two of √ and ! may stand on top of each other.</source>
        <translation>√ 和 ! 最多连用两次。</translation>
    </message>
    <message>
        <source>“{text}” is not a number or a card.</source>
        <translation>“{text}”不是数，也不是牌。</translation>
    </message>
    <message>
        <source>“{text}” is too long. A number may have up to {limit} digits.</source>
        <translation>“{text}”太长了，一个数最多 {limit} 位。</translation>
    </message>
    <message>
        <source>“{text}” divides by 0.</source>
        <translation>“{text}”的分母是 0。</translation>
    </message>
    <message>
        <source>A hand has 1 to {limit} numbers, not {count}.</source>
        <translation>一道题要有 1 到 {limit} 个数，现在是 {count} 个。</translation>
    </message>
    <message>
        <source>“{text}” is not an operator. Choose from + - * / ^ ! √.</source>
        <translation>“{text}”不是运算符号，请从 + - * / ^ ! √ 中选。</translation>
    </message>
    <message>
        <source>Choose at least one operator.</source>
        <translation>至少要选一种运算。</translation>
    </message>
    <message>
        <source>There may be up to {limit} operators of your own.</source>
        <translation>最多可以定义 {limit} 种新运算。</translation>
    </message>
    <message>
        <source>“{text}” already means something. Choose another sign, such as ★, △ or #.</source>
        <translation>“{text}”已经有别的含义了，请换一个符号，比如 ★、△ 或 #。</translation>
    </message>
    <message>
        <source>A formula may have up to {limit} characters.</source>
        <translation>公式最多 {limit} 个字符。</translation>
    </message>
    <message>
        <source>Write “{text}” in the form a★b = a×b+a.</source>
        <translation>请把“{text}”写成 a★b = a×b+a 的形式。</translation>
    </message>
    <message>
        <source>In “{text}”: {because}</source>
        <translation>“{text}”有问题：{because}</translation>
    </message>
    <message>
        <source>The largest step must be more than 0.</source>
        <translation>每步上限必须大于 0。</translation>
    </message>
    <message>
        <source>J, Q and K may be worth 11-13, 10 or 1, not {text}.</source>
        <translation>J、Q、K 可以算作 11-13、10 或 1，不能是 {text}。</translation>
    </message>
    <message>
        <source>A dealt hand has {low} to {high} cards.</source>
        <translation>每次可以发 {low} 到 {high} 张牌。</translation>
    </message>
    <message>
        <source>The highest card may be {low} to {high}.</source>
        <translation>最大的牌可以是 {low} 到 {high}。</translation>
    </message>
    <message>
        <source>There is no deck called “{text}”.</source>
        <translation>没有叫“{text}”的牌。</translation>
    </message>
    <message>
        <source>Give the lowest target first. Both are whole numbers, no further from 0 than {limit}.</source>
        <translation>请先填最小的目标数。两个数都要是整数，绝对值不超过 {limit}。</translation>
    </message>
    <message>
        <source>Hardly any hand can be solved under these rules. Try another target, or smaller numbers.</source>
        <translation>按这些规则几乎没有能解的题。请换个目标数，或者用小一些的数。</translation>
    </message>
    <message>
        <source>No hand can be solved under these rules. Try another target, or more cards or operators.</source>
        <translation>按这些规则，没有一道题有解。请换一个目标数，或者多用几张牌、几种运算。</translation>
    </message>
    <message>
        <source>These rules have no hands at the level {level}. Try another level.</source>
        <translation>这些规则下没有“{level}”难度的题，请换一个难度。</translation>
    </message>
    <message>
        <source>There are only {available} different hands of this kind, not {wanted}.</source>
        <translation>这样的题一共只有 {available} 道，不够 {wanted} 道。</translation>
    </message>
    <message>
        <source>There are only {available} different hands at the level {level}, not {wanted}.</source>
        <translation>“{level}”难度的题一共只有 {available} 道，不够 {wanted} 道。</translation>
    </message>
    <message>
        <source>Only {available} hands have this idea under these rules and levels, not {wanted}. Ask for fewer hands, or for other levels.</source>
        <translation>在这样的规则和难度下，用这个妙招的题只有 {available} 道，不够 {wanted} 道。请减少题数，或者换个难度。</translation>
    </message>
    <message>
        <source>There are too few hands to make {sets} different sheets.</source>
        <translation>题目太少，出不了 {sets} 套不同的练习。</translation>
    </message>
    <message>
        <source>Only {available} hands make such a question under these rules and levels, not {wanted}. Ask for fewer, or for other levels.</source>
        <translation>按这些规则和难度，只能出 {available} 道这样的题，不够 {wanted} 道。请减少题数，或换个难度。</translation>
    </message>
    <message>
        <source>No hand makes such a question under these rules. Try another question type, deck or level.</source>
        <translation>按这些规则出不了这种题。请换个题型、牌组或难度。</translation>
    </message>
    <message>
        <source>Hands are rare under these rules: only {available} were found. Try another target, or ask for fewer.</source>
        <translation>按这些规则很难出题，只找到 {available} 道。请换个目标数，或减少题数。</translation>
    </message>
    <message>
        <source>Only {available} impossible hands were found under these rules, not {wanted}.</source>
        <translation>按这些规则只找到 {available} 道无解题，不够 {wanted} 道。</translation>
    </message>
    <message>
        <source>This sheet has room for 0 to {limit} impossible hands, not {count}.</source>
        <translation>这张练习卷可以有 0 到 {limit} 道无解题，不能是 {count} 道。</translation>
    </message>
    <message>
        <source>There is no other hand like this one to put in its place.</source>
        <translation>没有别的同类题可以替换这一题。</translation>
    </message>
    <message>
        <source>Only {limit} of these questions fit a page, not {count}. Plain numbers with one line take the least room.</source>
        <translation>这样的题一页只排得下 {limit} 道，排不下 {count} 道。只印数字、只留一行最省地方。</translation>
    </message>
    <message>
        <source>A game card holds a hand to solve, and no other kind of question.</source>
        <translation>游戏卡片上只能印一组牌，不能用别的题型。</translation>
    </message>
    <message>
        <source>A sheet has 1 to {limit} hands, not {count}.</source>
        <translation>一份练习可以有 1 到 {limit} 道题，不能是 {count} 道。</translation>
    </message>
    <message>
        <source>A class set has 1 to {limit} sheets, and at most {hands} hands in all.</source>
        <translation>一次可以出 1 到 {limit} 套，总共最多 {hands} 道题。</translation>
    </message>
    <message>
        <source>A title may have up to {limit} characters.</source>
        <translation>标题最多 {limit} 个字。</translation>
    </message>
    <message>
        <source>This computer has no font for Chinese. Install one, such as Noto Sans CJK.</source>
        <translation>这台电脑没有中文字体，请先安装，比如 Noto Sans CJK。</translation>
    </message>
    <message>
        <source>Could not save {path}: {reason}. Any earlier file is unchanged.</source>
        <translation>无法保存 {path}：{reason}。原有的文件没有改动。</translation>
    </message>
    <message>
        <source>Could not save {path}: the disk is full. Any earlier file is unchanged.</source>
        <translation>无法保存 {path}：磁盘已满。原有的文件没有改动。</translation>
    </message>
    <message>
        <source>{path} is open in another program, or read-only. Close it there, or choose another name.</source>
        <translation>{path} 正被另一个程序打开，或者是只读的。请先在那里关闭它，或换一个文件名。</translation>
    </message>
    <message>
        <source>The printer did not take the job. You can still save a PDF.</source>
        <translation>打印机没有接受任务，你仍然可以存为 PDF。</translation>
    </message>
    <message>
        <source>Line {line}: {because}</source>
        <translation>第 {line} 行：{because}</translation>
    </message>
    <message>
        <source>{hand} has no solution under these rules.</source>
        <translation>按这些规则，{hand} 无解。</translation>
    </message>
    <message>
        <source>No solution to {hand} was found in time.</source>
        <translation>在限定时间内没有找到 {hand} 的解法。</translation>
    </message>
    <message>
        <source>{hand} is the same hand as on line {first}.</source>
        <translation>{hand} 和第 {first} 行是同一道题。</translation>
    </message>
    <message>
        <source>It is not clear which numbers in “{text}” are the cards.</source>
        <translation>分不清“{text}”里哪些数是牌。</translation>
    </message>
    <message>
        <source>“{text}” could be one number or several cards. Put spaces between cards.</source>
        <translation>“{text}”可能是一个数，也可能是几张牌，请用空格把牌隔开。</translation>
    </message>
    <message>
        <source>“{text}” looks like a date that a spreadsheet saved as a number. Remove or retype it.</source>
        <translation>“{text}”像是被表格存成数字的日期。请删掉或重新输入。</translation>
    </message>
    <message>
        <source>{path} is the list of hands. Save the worksheet under another name.</source>
        <translation>{path} 是题目列表，请给练习卷换一个文件名。</translation>
    </message>
    <message>
        <source>There is no hand in this list.</source>
        <translation>这个列表里没有题目。</translation>
    </message>
    <message>
        <source>The file is over {limit} MB.</source>
        <translation>文件超过了 {limit} MB。</translation>
    </message>
    <message>
        <source>The list has over {limit} rows.</source>
        <translation>列表超过了 {limit} 行。</translation>
    </message>
    <message>
        <source>Line {line} has over {limit} characters.</source>
        <translation>第 {line} 行超过了 {limit} 个字符。</translation>
    </message>
    <message>
        <source>Line {line} has over {limit} columns.</source>
        <translation>第 {line} 行超过了 {limit} 列。</translation>
    </message>
    <message>
        <source>The list has over {limit} characters.</source>
        <translation>列表超过了 {limit} 个字符。</translation>
    </message>
    <message>
        <source>Up to line {line}, over {limit} characters pass without a hand.</source>
        <translation>到第 {line} 行为止，连续超过 {limit} 个字符都没有题目。</translation>
    </message>
    <message>
        <source>The workbook holds too much. Copy the list alone into a new one.</source>
        <translation>工作簿的内容太多。请只把列表复制到一个新的工作簿。</translation>
    </message>
    <message>
        <source>Could not open {path}: {reason}.</source>
        <translation>无法打开 {path}：{reason}。</translation>
    </message>
    <message>
        <source>This is not a list that can be read. Save it as .txt, .csv, .tsv or .xlsx.</source>
        <translation>读不了这个文件，请另存为 .txt、.csv、.tsv 或 .xlsx。</translation>
    </message>
    <message>
        <source>There is no screen to open the window on. Start Make 24 from a desktop, or see make24 --help.</source>
        <translation>没有可以显示窗口的屏幕。请在桌面上启动算24点，或查看 make24 --help。</translation>
    </message>
    <message>
        <source>The system library {library} is missing. On Debian or Ubuntu, run: sudo apt install {packages}</source>
        <translation>缺少系统库 {library}。在 Debian 或 Ubuntu 上请运行：sudo apt install {packages}</translation>
    </message>
    <message>
        <source>The records in {path} cannot be read: {reason}.</source>
        <translation>无法读取 {path} 里的记录：{reason}。</translation>
    </message>
    <message>
        <source>Another program is using {path}. Close it, and try again.</source>
        <translation>另一个程序正在使用 {path}。请关闭它后再试。</translation>
    </message>
    <message>
        <source>The records in {path} belong to a newer Make 24.</source>
        <translation>{path} 里的记录属于更新版本的算24点。</translation>
    </message>
    <message>
        <source>This file is damaged, or is not a backup of Make 24. Nothing was changed.</source>
        <translation>这个文件已损坏，或者不是算24点的备份。数据没有改动。</translation>
    </message>
    <message>
        <source>This backup is from a newer Make 24. Install that first. Nothing was changed.</source>
        <translation>这个备份来自更新版本的算24点，请先安装新版本。数据没有改动。</translation>
    </message>
    <message>
        <source>The records on this computer cannot be written just now. Nothing was changed.</source>
        <translation>这台电脑上的记录暂时无法写入。数据没有改动。</translation>
    </message>
    <message>
        <source>No backup was made, because the records in {path} cannot be read just now.</source>
        <translation>没有备份：现在无法读取 {path} 里的记录。</translation>
    </message>
    <message>
        <source>No backup was made, because the records in {path} belong to a newer Make 24. Back them up with that.</source>
        <translation>没有备份：{path} 里的记录属于更新版本的算24点，请用新版本来备份。</translation>
    </message>
    <message>
        <source>Make 24 is already open, but does not answer. Close it, and try again.</source>
        <translation>算24点已经打开，但是没有响应。请先关闭它，再试一次。</translation>
    </message>
    <message>
        <source>There is no name in this list.</source>
        <translation>这份名单里没有姓名。</translation>
    </message>
    <message>
        <source>A class may have up to {limit} pupils, not {count}.</source>
        <translation>一个班最多 {limit} 人，不能是 {count} 人。</translation>
    </message>
    <message>
        <source>A name, a number or a group may have up to {limit} characters.</source>
        <translation>姓名、学号和组名最多 {limit} 个字。</translation>
    </message>
    <message>
        <source>A kept sheet is printed as it was, so a code cannot go with a list.</source>
        <translation>已打印的卷子只能按原样重印，所以编号不能和名单或题目文件一起用。</translation>
    </message>
    <message>
        <source>Something went wrong, and this could not be finished. Please try again.</source>
        <translation>出了一点问题，没能完成。请再试一次。</translation>
    </message>
    <message>
        <source>Stopped before the search was finished.</source>
        <translation>已停止，还没有找完。</translation>
    </message>
    <message>
        <source>Time ran out before the search was finished.</source>
        <translation>时间到了，还没有找完。</translation>
    </message>
    <message>
        <source>Stopped: finishing the search would take too much memory.</source>
        <translation>已停止：找完需要的内存太多。</translation>
    </message>
    <message>
        <source>Stopped: there are too many solutions to list them all.</source>
        <translation>已停止：解法太多，列不完。</translation>
    </message>
    <message>
        <source>Sheet code</source>
        <translation>练习编号</translation>
    </message>
    <message>
        <source>The code at the foot of the sheet</source>
        <translation>输入页脚上的练习编号</translation>
    </message>
    <message>
        <source>Printed sheets</source>
        <translation>已打印</translation>
    </message>
    <message>
        <source>Go over it</source>
        <translation>投影讲评</translation>
    </message>
    <message>
        <source>Go over it on the projector</source>
        <translation>在投影上讲评</translation>
    </message>
    <message>
        <source>Mark {set}</source>
        <translation>批改 {set}</translation>
    </message>
    <message>
        <source>“{title}” ({code}) can then no longer be printed or marked, and leaves any class&apos;s results.</source>
        <translation>删除后，“{title}”（{code}）就不能再打印或批改，也不再计入班级成绩。</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>从备份恢复</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Make 24 keeps these backups by itself. Pick one, or open a file of your own.</source>
        <translation>这些是算24点自动保留的备份。请选一份，或者打开你自己的备份文件。</translation>
    </message>
    <message>
        <source>Remove the safety copies too?</source>
        <translation>备份副本也要删除吗？</translation>
    </message>
    <message>
        <source>Remove them</source>
        <translation>删除副本</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>保留副本</translation>
    </message>
    <message>
        <source>These copies in the data folder still hold {names}.</source>
        <translation>数据文件夹里的这些副本中还有{names}的记录。</translation>
    </message>
    <message>
        <source>Each holds everyone else&apos;s records too, and cannot be restored once it is removed. Backups and PDFs that you saved yourself are not touched.</source>
        <translation>副本里也有其他人的记录，删除后就不能再用它恢复了。你自己另存的备份和 PDF 不受影响。</translation>
    </message>
    <message>
        <source>Daily backup</source>
        <translation>每日备份</translation>
    </message>
    <message>
        <source>Before restoring</source>
        <translation>恢复之前</translation>
    </message>
    <message>
        <source>Before an upgrade</source>
        <translation>升级之前</translation>
    </message>
    <message>
        <source>Damaged file</source>
        <translation>损坏的文件</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Safety copies</source>
        <translation>备份副本</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Which sheet of the set</source>
        <translation>第几套</translation>
    </message>
    <message>
        <source>Play on screen</source>
        <translation>在屏幕上做</translation>
    </message>
    <message>
        <source>Which sheets</source>
        <translation>哪些卷子</translation>
    </message>
    <message>
        <source>Report on this pupil…</source>
        <translation>这位学生的报告…</translation>
    </message>
    <message>
        <source>Export to Excel…</source>
        <translation>导出到 Excel…</translation>
    </message>
    <message>
        <source>Mark it</source>
        <translation>批改</translation>
    </message>
    <message>
        <source>The class&apos;s average</source>
        <translation>全班平均得分率</translation>
    </message>
    <message>
        <source>Go over these</source>
        <translation>讲评这些题</translation>
    </message>
    <message>
        <source>Print a follow-up</source>
        <translation>打印巩固练习</translation>
    </message>
    <message>
        <source>All sheets</source>
        <translation>全部卷子</translation>
    </message>
    <message>
        <source>Print named sheets for this class, and their marks will show here.</source>
        <translation>给这个班打印带姓名的卷子，批改后成绩就会显示在这里。</translation>
    </message>
    <message>
        <source>{date}: not yet marked are {names}.</source>
        <translation>{date} 还没批改：{names}。</translation>
    </message>
    <message>
        <source>{date}: everyone is marked.</source>
        <translation>{date} 已全部批改。</translation>
    </message>
    <message>
        <source>No sheet has that code.</source>
        <translation>没有这个编号的练习卷。</translation>
    </message>
    <message>
        <source>This sheet&apos;s record is damaged, so it cannot be opened.</source>
        <translation>这份练习卷的记录已损坏，无法打开。</translation>
    </message>
    <message>
        <source>All {count} sets</source>
        <translation>全部 {count} 套</translation>
    </message>
    <message>
        <source>Its name in this list</source>
        <translation>它在列表里的名字</translation>
    </message>
    <message>
        <source>Delete this sheet?</source>
        <translation>删除这张练习卷吗？</translation>
    </message>
    <message>
        <source>Questions: {count}, the first on {hand}</source>
        <translation>{count} 题，第一题是 {hand}</translation>
    </message>
    <message>
        <source>Set {number}</source>
        <translation>第{number}套</translation>
    </message>
    <message>
        <source>Each sheet that you print or save is kept here, to reprint, play or mark.</source>
        <translation>打印或保存过的练习卷都在这里，可以重印、在屏幕上做或批改。</translation>
    </message>
    <message>
        <source>… {count} in all</source>
        <translation>……共 {count}</translation>
    </message>
    <message>
        <source>Make 24</source>
        <translation>算24点</translation>
    </message>
    <message>
        <source>The latest sheets</source>
        <translation>最近的练习</translation>
    </message>
    <message>
        <source>Ideas</source>
        <translation>妙招</translation>
    </message>
    <message>
        <source>No sheet has been marked yet.</source>
        <translation>还没有批改过的卷子。</translation>
    </message>
    <message>
        <source>Sheets marked: {count}. Average score: {average}.</source>
        <translation>已批改 {count} 份卷子，平均得分率 {average}。</translation>
    </message>
    <message>
        <source>Questions not attempted: {count}.</source>
        <translation>有 {count} 道题没做。</translation>
    </message>
    <message>
        <source>The idea to practise next is “{idea}”.</source>
        <translation>接下来可以多练“{idea}”。</translation>
    </message>
    <message>
        <source>Hands to try together</source>
        <translation>可以一起再做的题</translation>
    </message>
    <message>
        <source>Sheet code {code}</source>
        <translation>练习编号 {code}</translation>
    </message>
    <message>
        <source>Page {page} of {pages}</source>
        <translation>第 {page} 页，共 {pages} 页</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Any other answer that follows the rules and makes the target is right too.</source>
        <translation>答案不唯一，只要符合规则、得数正确即可。</translation>
    </message>
    <message>
        <source>Week {week}, {day}</source>
        <translation>第 {week} 周 {day}</translation>
    </message>
    <message>
        <source>Paper {letter}</source>
        <translation>{letter}卷</translation>
    </message>
    <message>
        <source>Day {number}</source>
        <translation>第{number}天</translation>
    </message>
    <message>
        <source>Everyone else</source>
        <translation>其他同学</translation>
    </message>
    <message>
        <source>Time: {minutes} min</source>
        <translation>时间：{minutes} 分钟</translation>
    </message>
    <message>
        <source>Total marks: {marks}</source>
        <translation>满分：{marks} 分</translation>
    </message>
    <message>
        <source>Find as many different ways as each question says.</source>
        <translation>按每题的要求写出几种不同的解法。</translation>
    </message>
    <message>
        <source>If a hand cannot be done, write “No solution”.</source>
        <translation>算不出的题，请写“无解”。</translation>
    </message>
    <message>
        <source>{title}  (1 mark each, {total} in all)</source>
        <translation>{title}（每题 1 分，共 {total} 分）</translation>
    </message>
    <message>
        <source>{title}  ({marks} marks each, {total} in all)</source>
        <translation>{title}（每题 {marks} 分，共 {total} 分）</translation>
    </message>
    <message>
        <source>Warm up</source>
        <translation>基础题</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>挑战题</translation>
    </message>
    <message>
        <source>Think it through</source>
        <translation>提高题</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Most missed</source>
        <translation>错得最多的题</translation>
    </message>
    <message>
        <source>Question by question</source>
        <translation>逐题情况</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>学号</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>小组</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Attempted</source>
        <translation>作答次数</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>班级</translation>
    </message>
    <message>
        <source>New class…</source>
        <translation>新建班级…</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>班级</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>班级成绩</translation>
    </message>
    <message>
        <source>Print named sheets</source>
        <translation>打印带姓名的卷子</translation>
    </message>
    <message>
        <source>New class</source>
        <translation>新建班级</translation>
    </message>
    <message>
        <source>Class {number}</source>
        <translation>{number}班</translation>
    </message>
    <message>
        <source>More pupils for {name}</source>
        <translation>给{name}添加学生</translation>
    </message>
    <message>
        <source>Manage</source>
        <translation>管理</translation>
    </message>
    <message>
        <source>The class&apos;s name</source>
        <translation>班级名称</translation>
    </message>
    <message>
        <source>Its pupils, with their marks and mistake books, will be deleted too. This cannot be undone.</source>
        <translation>班里的学生，连同他们的成绩和错题本，都会一起删除，而且无法恢复。</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Whose sheets</source>
        <translation>谁的卷子</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Their answer</source>
        <translation>孩子的答案</translation>
    </message>
    <message>
        <source>An answer that is not on the key? Type it here</source>
        <translation>和参考答案不一样？在这里输入，检查一下</translation>
    </message>
    <message>
        <source>Save, and next</source>
        <translation>保存，下一位</translation>
    </message>
    <message>
        <source>Clear marks</source>
        <translation>清除批改</translation>
    </message>
    <message>
        <source>Not marked</source>
        <translation>未批改</translation>
    </message>
    <message>
        <source>All are marked, but the marks are NOT saved yet.</source>
        <translation>全部批改完了，但是还没有保存！</translation>
    </message>
    <message>
        <source>Press the key of each wrong answer, then Enter. Twice is not attempted; − does that from the cursor on. ↓ passes over a pupil, and Backspace undoes.</source>
        <translation>哪题错了就按哪题的键，然后按回车。按两次是“没做”，按 − 表示从光标处起都没做。按 ↓ 跳过这位学生，按退格键撤销。</translation>
    </message>
    <message>
        <source>Mark “{title}”</source>
        <translation>批改“{title}”</translation>
    </message>
    <message>
        <source>Take this pupil&apos;s marks back</source>
        <translation>撤销这位学生的批改</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>对</translation>
    </message>
    <message>
        <source>Not attempted</source>
        <translation>没做</translation>
    </message>
    <message>
        <source>All are marked, and the marks are saved.</source>
        <translation>全部批改完毕，成绩已保存。</translation>
    </message>
    <message>
        <source>Which question is “{answer}” for? Press its key, or click it. Esc drops it.</source>
        <translation>“{answer}”是哪一题的答案？请按那一题的键，或点一下那一题。按 Esc 放弃。</translation>
    </message>
    <message>
        <source>Marked: {done} of {total}</source>
        <translation>已批改 {done} / {total}</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>错</translation>
    </message>
    <message>
        <source>Easy and medium</source>
        <translation>简单和中等</translation>
    </message>
    <message>
        <source>Hard and expert</source>
        <translation>困难和挑战</translation>
    </message>
    <message>
        <source>Need {sign}</source>
        <translation>必须用到 {sign}</translation>
    </message>
    <message>
        <source>Any hands</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Need no brackets</source>
        <translation>不用括号</translation>
    </message>
    <message>
        <source>Set 1, Set 2…</source>
        <translation>第1套、第2套…</translation>
    </message>
    <message>
        <source>Paper A, Paper B…</source>
        <translation>A卷、B卷…</translation>
    </message>
    <message>
        <source>Day 1, Day 2…</source>
        <translation>第1天、第2天…</translation>
    </message>
    <message>
        <source>Monday to Friday</source>
        <translation>星期一到星期五</translation>
    </message>
    <message>
        <source>Dates of school days</source>
        <translation>日期（跳过周末）</translation>
    </message>
    <message>
        <source>Dates of all days</source>
        <translation>日期（每天）</translation>
    </message>
    <message>
        <source>A different sheet</source>
        <translation>各不相同的卷子</translation>
    </message>
    <message>
        <source>The same sheet</source>
        <translation>相同的卷子</translation>
    </message>
    <message>
        <source>Their group&apos;s level</source>
        <translation>按小组的难度</translation>
    </message>
    <message>
        <source>Their own mistakes</source>
        <translation>各自的错题</translation>
    </message>
    <message>
        <source>An exact mix</source>
        <translation>指定各难度题数</translation>
    </message>
    <message>
        <source>Any idea</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Idea</source>
        <translation>妙招</translation>
    </message>
    <message>
        <source>Deal number</source>
        <translation>发牌号</translation>
    </message>
    <message>
        <source>The same number deals the same hands.</source>
        <translation>发牌号相同，题目就相同。</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>换一批</translation>
    </message>
    <message>
        <source>Deal hands instead</source>
        <translation>改为随机出题</translation>
    </message>
    <message>
        <source>Ways to find</source>
        <translation>每题几种解法</translation>
    </message>
    <message>
        <source>Different sheets</source>
        <translation>出几套</translation>
    </message>
    <message>
        <source>Show as</source>
        <translation>题目样式</translation>
    </message>
    <message>
        <source>One line</source>
        <translation>只写综合算式</translation>
    </message>
    <message>
        <source>A line for each step</source>
        <translation>分步加综合算式</translation>
    </message>
    <message>
        <source>Room to write</source>
        <translation>答题横线</translation>
    </message>
    <message>
        <source>Start this template afresh</source>
        <translation>恢复这个模板的默认设置</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>印上姓名</translation>
    </message>
    <message>
        <source>No names</source>
        <translation>不印姓名</translation>
    </message>
    <message>
        <source>Each pupil gets</source>
        <translation>每人拿到</translation>
    </message>
    <message>
        <source>Question type</source>
        <translation>题型</translation>
    </message>
    <message>
        <source>Only hands that</source>
        <translation>题目要求</translation>
    </message>
    <message>
        <source>Impossible hands</source>
        <translation>无解题</translation>
    </message>
    <message>
        <source>Leave out hands printed before</source>
        <translation>不出以前打印过的题</translation>
    </message>
    <message>
        <source>A worked example on top</source>
        <translation>在最上面印一道例题</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>每份标为</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>第一天</translation>
    </message>
    <message>
        <source>Subtitle</source>
        <translation>副标题</translation>
    </message>
    <message>
        <source>Instruction</source>
        <translation>答题说明</translation>
    </message>
    <message>
        <source>Your own, in place of the rules</source>
        <translation>自己写，代替规则说明</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>限时</translation>
    </message>
    <message>
        <source>min</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>To a page</source>
        <translation>每页题数</translation>
    </message>
    <message>
        <source>As many as fit</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Show each hand&apos;s level</source>
        <translation>标出每题的难度</translation>
    </message>
    <message>
        <source>One solution</source>
        <translation>一种解法</translation>
    </message>
    <message>
        <source>All solutions</source>
        <translation>全部解法</translation>
    </message>
    <message>
        <source>None</source>
        <translation>不要</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Save ink: black and white</source>
        <translation>省墨（黑白）</translation>
    </message>
    <message>
        <source>Printed on both sides</source>
        <translation>双面打印</translation>
    </message>
    <message>
        <source>Adds blank pages, so that no key is on the back of a question page.</source>
        <translation>会插入空白页，使答案不印在题目的背面。</translation>
    </message>
    <message>
        <source>Lines for</source>
        <translation>填写栏</translation>
    </message>
    <message>
        <source>Use my own hands…</source>
        <translation>使用自己的题目…</translation>
    </message>
    <message>
        <source>My own hands ({count})…</source>
        <translation>自己的题目（{count} 道）…</translation>
    </message>
    <message>
        <source>From the course: {stage}</source>
        <translation>课程练习：{stage}</translation>
    </message>
    <message>
        <source>Back to my own sheet</source>
        <translation>回到我自己的练习卷</translation>
    </message>
    <message>
        <source>My own hands</source>
        <translation>自己的题目</translation>
    </message>
    <message>
        <source>Use these hands</source>
        <translation>使用这些题</translation>
    </message>
    <message>
        <source>List of hands</source>
        <translation>题目列表</translation>
    </message>
    <message>
        <source>Paste or type one hand to a line, such as 3 3 8 8</source>
        <translation>粘贴或输入题目，每行一道，例如 3 3 8 8</translation>
    </message>
    <message>
        <source>What was read</source>
        <translation>读取结果</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>The first column is numbering, not a card</source>
        <translation>第一列是序号，不是牌</translation>
    </message>
    <message>
        <source>Lists of hands</source>
        <translation>题目列表</translation>
    </message>
    <message>
        <source>Class list</source>
        <translation>班级名单</translation>
    </message>
    <message>
        <source>Paste the names here, one to a line, with or without pupil numbers</source>
        <translation>把名单粘贴到这里，每行一人，带不带学号都可以</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Class lists</source>
        <translation>班级名单</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Make the class</source>
        <translation>建立班级</translation>
    </message>
    <message>
        <source>Add them</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Already in the class, and left out: {count}.</source>
        <translation>有 {count} 人已经在班里，不再添加。</translation>
    </message>
    <message>
        <source>Pupils read: {count}.</source>
        <translation>读到 {count} 位学生。</translation>
    </message>
    <message>
        <source>Skipped: {text}</source>
        <translation>已跳过：{text}</translation>
    </message>
    <message>
        <source>Leave those out and use the rest</source>
        <translation>去掉这些，使用其余的题</translation>
    </message>
    <message>
        <source>Hands that can be used: {good}. Lines that cannot: {bad}, starting at line {first}.</source>
        <translation>可用的题有 {good} 道；不能用的有 {bad} 行，从第 {first} 行起。</translation>
    </message>
    <message>
        <source>Hands that can be used: {good}.</source>
        <translation>可用的题有 {good} 道。</translation>
    </message>
    <message>
        <source>Undo the swap</source>
        <translation>撤销换题</translation>
    </message>
    <message>
        <source>Click a question to swap it.</source>
        <translation>点一道题就能换一题。</translation>
    </message>
    <message>
        <source>New sheet</source>
        <translation>出新卷</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Question {number}</source>
        <translation>第 {number} 题</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>换一题</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页码</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>题目和答案</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>只要题目</translation>
    </message>
    <message>
        <source>What to print</source>
        <translation>打印内容</translation>
    </message>
    <message>
        <source>Copy the questions</source>
        <translation>复制题目</translation>
    </message>
    <message>
        <source>Copy the answer key</source>
        <translation>复制答案</translation>
    </message>
    <message>
        <source>Save this page as a picture</source>
        <translation>把这一页存为图片</translation>
    </message>
    <message>
        <source>Save PDF</source>
        <translation>存为 PDF</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>打印</translation>
    </message>
    <message>
        <source>Copied as a table. Paste it into Word or WPS.</source>
        <translation>已复制成表格，可以粘贴到 Word 或 WPS。</translation>
    </message>
    <message>
        <source>This computer has no printer set up. You can save a PDF, and print that somewhere else.</source>
        <translation>这台电脑没有安装打印机。可以先存为 PDF，再拿到别处打印。</translation>
    </message>
    <message>
        <source>No printer was found</source>
        <translation>没有找到打印机</translation>
    </message>
    <message>
        <source>There is nothing on those pages, so nothing was printed.</source>
        <translation>所选的页上没有内容，所以没有打印。</translation>
    </message>
    <message>
        <source>Print {count} pages?</source>
        <translation>要打印 {count} 页吗？</translation>
    </message>
    <message>
        <source>That is {copies} copies of each sheet on show.</source>
        <translation>预览里的每一套都会打印 {copies} 份。</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>已发送到打印机。</translation>
    </message>
    <message>
        <source>Its code is {code}.</source>
        <translation>练习编号是 {code}。</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理……</translation>
    </message>
    <message>
        <source>Cancelled. Any earlier file is unchanged.</source>
        <translation>已取消，原有的文件没有改动。</translation>
    </message>
    <message>
        <source>Fraction</source>
        <translation>需用分数</translation>
    </message>
    <message>
        <source>{count} ways</source>
        <translation>{count}种解法</translation>
    </message>
    <message>
        <source>Solve the hand</source>
        <translation>算一算</translation>
    </message>
    <message>
        <source>This hand does have a solution.</source>
        <translation>这道题是有解的。</translation>
    </message>
    <message>
        <source>Step {number}</source>
        <translation>第{number}步</translation>
    </message>
    <message>
        <source>In one line</source>
        <translation>综合算式</translation>
    </message>
    <message>
        <source>End this game?</source>
        <translation>要结束这场比赛吗？</translation>
    </message>
    <message>
        <source>A file is still being saved. If you close now, it will not be finished.</source>
        <translation>文件还在保存。现在关闭，就存不完了。</translation>
    </message>
    <message>
        <source>If you close now, the latest marks, progress and other changes will be lost.</source>
        <translation>如果现在关闭，最近的批改、成绩和其他改动都会丢失。</translation>
    </message>
    <message>
        <source>Close Make 24?</source>
        <translation>要关闭算24点吗？</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>仍然关闭</translation>
    </message>
    <message>
        <source>The first column counts up, so it was read as numbering, not as cards.</source>
        <translation>第一列是连续的数，所以当作序号，没有当作牌。</translation>
    </message>
    <message>
        <source>The first column counts up, but it was read as cards, not as numbering.</source>
        <translation>第一列是连续的数，但仍当作牌，没有当作序号。</translation>
    </message>
    <message>
        <source>Hands with fewer cards than the longest: {count}, starting at line {first}.</source>
        <translation>有 {count} 道题的牌比最长的题少，从第 {first} 行起。</translation>
    </message>
    <message>
        <source>Several pupils were read from one line, starting at line {first}. Check that all are pupils.</source>
        <translation>从第 {first} 行起，有的行读出了好几个名字，请核对是否都是学生。</translation>
    </message>
    <message>
        <source>Write each step with its result.</source>
        <translation>把每一步和得数都写出来。</translation>
    </message>
    <message>
        <source>Write these steps as one line.</source>
        <translation>把这几步写成一个综合算式。</translation>
    </message>
    <message>
        <source>Put in brackets, so that it comes out right.</source>
        <translation>添上括号，让得数正确。</translation>
    </message>
    <message>
        <source>Find two different ways.</source>
        <translation>找出两种不同的解法。</translation>
    </message>
    <message>
        <source>The path</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Print this stage</source>
        <translation>打印这一关</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>该你了</translation>
    </message>
    <message>
        <source>Start anywhere you like.</source>
        <translation>想从哪一关开始都可以。</translation>
    </message>
    <message>
        <source>Next: {stage}</source>
        <translation>下一关：{stage}</translation>
    </message>
    <message>
        <source>Start: {stage}</source>
        <translation>开始：{stage}</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>再来一次</translation>
    </message>
    <message>
        <source>You have walked the whole path!</source>
        <translation>所有的关你都闯过了！</translation>
    </message>
    <message>
        <source>You kept going to the end!</source>
        <translation>你坚持到了最后！</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>做得好！</translation>
    </message>
    <message>
        <source>You have got it!</source>
        <translation>你学会了！</translation>
    </message>
    <message>
        <source>On your own, you got {right} of {hands} right first time.</source>
        <translation>自己做的 {hands} 道题里，有 {right} 道一次就做对了。</translation>
    </message>
    <message>
        <source>Solve half of them without hints for another star.</source>
        <translation>有一半不靠提示做对，就能再得一颗星。</translation>
    </message>
    <message>
        <source>Get nearly all right first time for the third star.</source>
        <translation>差不多都一次做对，就能得到第三颗星。</translation>
    </message>
    <message>
        <source>The next stage</source>
        <translation>下一关</translation>
    </message>
    <message>
        <source>You are here</source>
        <translation>你在这里</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Watch the whole way. Then try it yourself.</source>
        <translation>先看一遍怎么算，再自己试试。</translation>
    </message>
    <message>
        <source>Good so far.</source>
        <translation>前面做得对。</translation>
    </message>
    <message>
        <source>Your first way</source>
        <translation>你的第一种解法</translation>
    </message>
    <message>
        <source>That is right! Now find a different way.</source>
        <translation>答对了！再找一种不同的解法。</translation>
    </message>
    <message>
        <source>The same way</source>
        <translation>同一种解法</translation>
    </message>
    <message>
        <source>Click a solution to see it played on the cards.</source>
        <translation>点一种解法，看牌是怎么一步步算的。</translation>
    </message>
    <message>
        <source>That works! Now write it step by step, like this: {step}, …</source>
        <translation>算对了！现在分步写，像这样：{step}，……</translation>
    </message>
    <message>
        <source>That works, but it is another way. Use the steps beside the cards.</source>
        <translation>算对了，不过这是另一种解法。请用牌旁边的那几步。</translation>
    </message>
    <message>
        <source>That works, but it is another way. Only add brackets to {line}.</source>
        <translation>算对了，不过这是另一种解法。只给 {line} 添括号。</translation>
    </message>
    <message>
        <source>Those steps are right. Now write them as one line, with no commas.</source>
        <translation>这几步都对。现在不用逗号，把它们写成一个综合算式。</translation>
    </message>
    <message>
        <source>Stuck? Try a hint, or an easier hand.</source>
        <translation>卡住了？看看提示，或者换道简单的。</translation>
    </message>
    <message>
        <source>Easier hand</source>
        <translation>换道简单的</translation>
    </message>
    <message>
        <source>Next: the stage “{stage}”, because one mistake keeps coming: {mistake}.</source>
        <translation>建议练“{stage}”这一关，因为有一类错误反复出现：{mistake}。</translation>
    </message>
    <message>
        <source>Next: the idea “{idea}”. Only {right} of {hands} such hands were right first time.</source>
        <translation>建议练“{idea}”这个妙招：这类题做了 {hands} 道，一次做对的只有 {right} 道。</translation>
    </message>
    <message>
        <source>Next: the {count} hands that wait in the mistake book.</source>
        <translation>建议先练错题本里的 {count} 道题。</translation>
    </message>
    <message>
        <source>Next: the stage “{stage}” of the course.</source>
        <translation>建议接着学“{stage}”这一关。</translation>
    </message>
    <message>
        <source>Next: try a level up, at {level}.</source>
        <translation>建议升一级，试试“{level}”。</translation>
    </message>
    <message>
        <source>Next: a few more hands like these.</source>
        <translation>建议再做几道同样难度的题。</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Commonest mistakes</source>
        <translation>常见错误</translation>
    </message>
    <message>
        <source>No wrong answers lately.</source>
        <translation>最近没有答错过。</translation>
    </message>
    <message>
        <source>in 1 hand</source>
        <translation>1 道题</translation>
    </message>
    <message>
        <source>in {count} hands</source>
        <translation>{count} 道题</translation>
    </message>
    <message>
        <source>{hand}: “{answer}”</source>
        <translation>{hand}：“{answer}”</translation>
    </message>
    <message>
        <source>{name} has finished {done} of the course&apos;s {stages} stages, with {stars} ★. After {fewest} hands of free play, this will say if they are improving.</source>
        <translation>{name} 已经闯过 {stages} 关里的 {done} 关，得了 {stars} 颗星。在“自由练习”里做满 {fewest} 道题，才看得出进步。</translation>
    </message>
    <message>
        <source>It is too early to say if {name} is improving: that takes {fewest} hands at one level.</source>
        <translation>现在还看不出 {name} 有没有进步：同一难度至少要做 {fewest} 道题。</translation>
    </message>
    <message>
        <source>{name} is improving: the hands are harder now, and {now} are right first time.</source>
        <translation>{name} 在进步：题目变难了，仍有 {now} 一次做对。</translation>
    </message>
    <message>
        <source>{name} is improving: {now} of {hands} are right first time, up from {before}.</source>
        <translation>{name} 在进步：{hands}一次做对的比例从 {before} 升到了 {now}。</translation>
    </message>
    <message>
        <source>{name} is getting quicker: {hands} take {now}, down from {before}.</source>
        <translation>{name} 越算越快：{hands}的通常用时从 {before}降到了 {now}。</translation>
    </message>
    <message>
        <source>{name} is holding steady: {now} of {hands} are right first time.</source>
        <translation>{name} 表现平稳：{hands}有 {now} 一次做对。</translation>
    </message>
    <message>
        <source>{name} is having a hard spell: {now} of {hands} are right first time, down from {before}.</source>
        <translation>{name} 最近有点吃力：{hands}一次做对的比例从 {before} 降到了 {now}。</translation>
    </message>
    <message>
        <source>{level} hands</source>
        <translation>“{level}”题</translation>
    </message>
    <message>
        <source>hands</source>
        <translation>最近的题</translation>
    </message>
    <message>
        <source>After a slip</source>
        <translation>改正后做对</translation>
    </message>
    <message>
        <source>Not solved</source>
        <translation>没做出来</translation>
    </message>
    <message>
        <source>Missing brackets</source>
        <translation>漏了括号</translation>
    </message>
    <message>
        <source>Times tables</source>
        <translation>乘法口诀</translation>
    </message>
    <message>
        <source>Adding and taking away</source>
        <translation>加减算错</translation>
    </message>
    <message>
        <source>Cards left out</source>
        <translation>漏用了牌</translation>
    </message>
    <message>
        <source>Cards used twice, or not there</source>
        <translation>牌用重了，或用了没有的牌</translation>
    </message>
    <message>
        <source>Steps run together with “=”</source>
        <translation>几步用等号连着写</translation>
    </message>
    <message>
        <source>A step against the rules</source>
        <translation>有一步不合规则</translation>
    </message>
    <message>
        <source>Made another number</source>
        <translation>得数不对</translation>
    </message>
    <message>
        <source>Play it on the cards</source>
        <translation>用牌演示</translation>
    </message>
    <message>
        <source>{stars} of {most} stars</source>
        <translation>{most} 颗星里得了 {stars} 颗</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>例题</translation>
    </message>
    <message>
        <source>Up to {level}!</source>
        <translation>升到“{level}”了！</translation>
    </message>
    <message>
        <source>Your fastest yet: {time}!</source>
        <translation>最快纪录：{time}！</translation>
    </message>
    <message>
        <source>{days} days in a row!</source>
        <translation>连续 {days} 天了！</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>电脑</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>客人</translation>
    </message>
    <message>
        <source>Time is up.</source>
        <translation>时间到。</translation>
    </message>
    <message>
        <source>Over to you, {name}!</source>
        <translation>{name}，轮到你了！</translation>
    </message>
    <message>
        <source>One way: {solution}</source>
        <translation>一种解法：{solution}</translation>
    </message>
    <message>
        <source>Buzz when you are ready.</source>
        <translation>准备好了就按抢答键。</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>抢答</translation>
    </message>
    <message>
        <source>Can you see a way? Buzz, and then answer within {seconds} seconds.</source>
        <translation>想出来了就抢，抢到后要在 {seconds} 秒内答完。</translation>
    </message>
    <message>
        <source>{name} scores {points}!</source>
        <translation>{name} 得 {points} 分！</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>正在想……</translation>
    </message>
    <message>
        <source>Wait {seconds}</source>
        <translation>等 {seconds} 秒</translation>
    </message>
    <message>
        <source>No one has won the duel yet.</source>
        <translation>抢答还没分出胜负。</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>{name} 获胜！</translation>
    </message>
    <message>
        <source>{name} was ahead</source>
        <translation>{name}暂时领先</translation>
    </message>
    <message>
        <source>A draw!</source>
        <translation>平局！</translation>
    </message>
    <message>
        <source>This is the last one. Try a hint, or finish and come back later.</source>
        <translation>这是最后一题。可以看看提示，也可以先结束，等会儿再来。</translation>
    </message>
    <message>
        <source>Today&apos;s hands</source>
        <translation>每日三题</translation>
    </message>
    <message>
        <source>{seconds} seconds left</source>
        <translation>还剩 {seconds} 秒</translation>
    </message>
    <message>
        <source>{name}: {score} of {goal} points. Key {key}</source>
        <translation>{name}：{score} 分，目标 {goal} 分。按 {key} 键抢答</translation>
    </message>
    <message>
        <source>Press {key}</source>
        <translation>按 {key} 键</translation>
    </message>
    <message>
        <source>One easy, one medium and one hard. Everyone gets the same three.</source>
        <translation>简单、中等、困难各一道，每个人的题都一样。</translation>
    </message>
    <message>
        <source>The month before</source>
        <translation>上个月</translation>
    </message>
    <message>
        <source>The month after</source>
        <translation>下个月</translation>
    </message>
    <message>
        <source>{done} of {hands} done today</source>
        <translation>今天完成 {done}/{hands}</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>接着做</translation>
    </message>
    <message>
        <source>Play them</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>All done! New hands tomorrow.</source>
        <translation>都做完了！明天有新题。</translation>
    </message>
    <message>
        <source>Play them again</source>
        <translation>再做一遍</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <translation>yyyy年M月</translation>
    </message>
    <message>
        <source>Days done: {days}</source>
        <translation>完成的日子：{days}</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已做出</translation>
    </message>
    <message>
        <source>Computer: slow</source>
        <translation>电脑：慢</translation>
    </message>
    <message>
        <source>Computer: steady</source>
        <translation>电脑：中</translation>
    </message>
    <message>
        <source>Computer: quick</source>
        <translation>电脑：快</translation>
    </message>
    <message>
        <source>On the left</source>
        <translation>左边</translation>
    </message>
    <message>
        <source>On the right</source>
        <translation>右边</translation>
    </message>
    <message>
        <source>No handicap</source>
        <translation>不让时间</translation>
    </message>
    <message>
        <source>Waits {seconds} seconds</source>
        <translation>让 {seconds} 秒</translation>
    </message>
    <message>
        <source>Handicap on the left</source>
        <translation>左边让几秒</translation>
    </message>
    <message>
        <source>Handicap on the right</source>
        <translation>右边让几秒</translation>
    </message>
    <message>
        <source>Points to win</source>
        <translation>获胜分数</translation>
    </message>
    <message>
        <source>Hardest hands</source>
        <translation>最难出到</translation>
    </message>
    <message>
        <source>Buzz when you see a way, and then answer. A miss passes the hand to the other.</source>
        <translation>想出来就按键抢答。答错了，这道题就归对方答。</translation>
    </message>
    <message>
        <source>{side}: key {key}</source>
        <translation>{side}：{key} 键</translation>
    </message>
    <message>
        <source>Choose two different players.</source>
        <translation>请选两位不同的玩家。</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>自由练习</translation>
    </message>
    <message>
        <source>{done} of {hands} hands done</source>
        <translation>{hands} 道题做了 {done} 道</translation>
    </message>
    <message>
        <source>Choose a sign</source>
        <translation>选一个符号</translation>
    </message>
    <message>
        <source>That change deals new hands, so the swaps are gone.</source>
        <translation>这项改动会重新出题，之前换的题不再保留。</translation>
    </message>
    <message>
        <source>Repeats, and hands that make no such question under these rules, were left out.</source>
        <translation>重复的题，以及按这些规则出不了这种题的牌，已经略去。</translation>
    </message>
    <message>
        <source>Your hands fill the sections in their order, and are too few for the later ones.</source>
        <translation>您的题目按顺序排入各道大题，后面的大题不够排了。</translation>
    </message>
    <message>
        <source>Each sheet has all of your hands, in another order.</source>
        <translation>每一套都是您的全部题目，只是顺序不同。</translation>
    </message>
    <message>
        <source>New hands have run out. Hands that were printed before: {count}.</source>
        <translation>新题用完了，有 {count} 道是以前打印过的。</translation>
    </message>
    <message>
        <source>Put in the brackets</source>
        <translation>添括号</translation>
    </message>
    <message>
        <source>Brackets say: do this first.</source>
        <translation>括号里的要先算。</translation>
    </message>
    <message>
        <source>Join the steps</source>
        <translation>列综合算式</translation>
    </message>
    <message>
        <source>Start from the last step. Put each earlier step in place of its result.</source>
        <translation>从最后一步看起，把其中的得数换成算出它的算式。</translation>
    </message>
    <message>
        <source>That works, but it does not follow the steps that are given.</source>
        <translation>这样算也对，但不是题目给出的步骤。</translation>
    </message>
    <message>
        <source>Find the missing number</source>
        <translation>填数</translation>
    </message>
    <message>
        <source>Write the missing number in each box.</source>
        <translation>在方框里填上合适的数。</translation>
    </message>
    <message>
        <source>Work out what you can, and then try a number in the box.</source>
        <translation>先算能算的部分，再试着往方框里填数。</translation>
    </message>
    <message>
        <source>The missing number is {number}.</source>
        <translation>方框里应该填 {number}。</translation>
    </message>
    <message>
        <source>That makes the target, but the numbers and brackets must stay as they are.</source>
        <translation>结果是对的，但题目里的数和括号不能改动。</translation>
    </message>
    <message>
        <source>Fill in the signs</source>
        <translation>填运算符号</translation>
    </message>
    <message>
        <source>Write one of {signs} in each circle, so that it comes out right.</source>
        <translation>在圆圈里填上 {signs}，使等式成立。</translation>
    </message>
    <message>
        <source>Think what the last step could be, and work back from it.</source>
        <translation>先想最后一步可能是什么，再倒着推。</translation>
    </message>
    <message>
        <source>Practice sheet</source>
        <translation>练习卷</translation>
    </message>
    <message>
        <source>A week</source>
        <translation>一周作业</translation>
    </message>
    <message>
        <source>Contest paper</source>
        <translation>竞赛试卷</translation>
    </message>
    <message>
        <source>Game cards</source>
        <translation>游戏卡片</translation>
    </message>
    <message>
        <source>Fewer options</source>
        <translation>收起选项</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>更多选项</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>大题标题</translation>
    </message>
    <message>
        <source>Remove this section</source>
        <translation>删除这道大题</translation>
    </message>
    <message>
        <source>Worth</source>
        <translation>分值</translation>
    </message>
    <message>
        <source>{name}: </source>
        <translation>{name}：</translation>
    </message>
    <message>
        <source>Add a section</source>
        <translation>添加大题</translation>
    </message>
    <message>
        <source>Divide into sections</source>
        <translation>分成几道大题</translation>
    </message>
    <message>
        <source>Take a point back</source>
        <translation>减一分</translation>
    </message>
    <message>
        <source>Team {number}: {score}</source>
        <translation>{number}组：{score}</translation>
    </message>
    <message>
        <source>The data folder</source>
        <translation>数据文件夹</translation>
    </message>
    <message>
        <source>These could not be removed. Another program may be using them.</source>
        <translation>下面的文件未能删除，可能有别的程序正在使用。</translation>
    </message>
    <message>
        <source>The backup holds players and pupils: {players}; classes: {classes}; sheets: {sheets}. It will replace everything on this computer. A copy of what is here now will be kept.</source>
        <translation>备份里有 {players} 位玩家和学生、{classes} 个班级、{sheets} 份卷子。它会替换这台电脑上的全部数据，现有的数据会另存一份。</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>要恢复这个备份吗？</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Restored. To undo this, choose Restore a backup again, and pick “Before restoring”.</source>
        <translation>已恢复。如果想撤销，请再次选择“从备份恢复”，然后选“恢复之前”的那一份。</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>Make 24 backups</source>
        <translation>算24点的备份</translation>
    </message>
    <message>
        <source>Put in a group…</source>
        <translation>分到小组…</translation>
    </message>
    <message>
        <source>No group</source>
        <translation>移出小组</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>移除…</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>小组</translation>
    </message>
    <message>
        <source>Double-click to change a name or a number.</source>
        <translation>双击可以修改姓名或学号。</translation>
    </message>
    <message>
        <source>Add pupils…</source>
        <translation>添加学生…</translation>
    </message>
    <message>
        <source>A sheet by each group&apos;s level takes its hands from these.</source>
        <translation>“按小组的难度”出卷时，用的就是这里的难度。</translation>
    </message>
    <message>
        <source>Select some pupils and put them in a group, to give it its own level.</source>
        <translation>选中几位学生，把他们分到一个小组，就可以给这个小组单独定难度。</translation>
    </message>
    <message>
        <source>As on the sheet</source>
        <translation>和卷子的设置相同</translation>
    </message>
    <message>
        <source>The group&apos;s name</source>
        <translation>小组名称</translation>
    </message>
    <message>
        <source>Remove {names}?</source>
        <translation>要移除{names}吗？</translation>
    </message>
    <message>
        <source>Their marks, progress and mistake book will be deleted too. This cannot be undone.</source>
        <translation>他们的成绩、进度和错题本会一起删除，而且无法恢复。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
</TS>
